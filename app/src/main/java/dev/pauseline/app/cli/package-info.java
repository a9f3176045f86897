/**
 * Carries out the command that the user typed. Arguments come in; text on a {@link Terminal} goes out,
 * followed by an exit code. Read {@link Cli} first. Each command is a picocli class, listed in {@link Commands}.
 */
@NullMarked
package dev.pauseline.app.cli;

import org.jspecify.annotations.NullMarked;
