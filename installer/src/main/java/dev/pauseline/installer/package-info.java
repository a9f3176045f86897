/** Internal: the build step that makes the installers. None of it is shipped. */
@NullMarked
package dev.pauseline.installer;

import org.jspecify.annotations.NullMarked;
