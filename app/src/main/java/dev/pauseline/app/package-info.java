/** Starts the program. Main hands the arguments to the command line. */
@NullMarked
package dev.pauseline.app;

import org.jspecify.annotations.NullMarked;
