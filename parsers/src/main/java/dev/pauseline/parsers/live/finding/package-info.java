/**
 * Finds the JVMs of this machine, and what can be known of one without involving it. Files of /proc and hsperfdata go
 * in, and pids, names and options come out. Start with LocalJvm.
 */
@NullMarked
package dev.pauseline.parsers.live.finding;

import org.jspecify.annotations.NullMarked;
