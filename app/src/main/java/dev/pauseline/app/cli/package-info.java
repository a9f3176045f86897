/** Internal: the commands. A command is a picocli class that takes a {@link Terminal}, listed in {@link Commands}. */
@NullMarked
package dev.pauseline.app.cli;

import org.jspecify.annotations.NullMarked;
