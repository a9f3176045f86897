/** Internal: choosing two runs, and the tables of their differences. */
@NullMarked
package dev.pauseline.app.window.compare;

import org.jspecify.annotations.NullMarked;
