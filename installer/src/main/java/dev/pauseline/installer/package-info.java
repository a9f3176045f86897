/** Internal: the build step that makes the installers. Only {@link OneJarLauncher} is shipped. */
@NullMarked
package dev.pauseline.installer;

import org.jspecify.annotations.NullMarked;
