/**
 * Shows how two runs differ. The runs that the user picks come in; tables of their differences go out. Read
 * {@link ComparisonView} first.
 */
@NullMarked
package dev.pauseline.app.window.compare;

import org.jspecify.annotations.NullMarked;
