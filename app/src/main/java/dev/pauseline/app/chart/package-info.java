/**
 * Defines a chart without painting it. A Lane turns a timeline and a range into a Drawing of marks. Start with Lane.
 */
@NullMarked
package dev.pauseline.app.chart;

import org.jspecify.annotations.NullMarked;
