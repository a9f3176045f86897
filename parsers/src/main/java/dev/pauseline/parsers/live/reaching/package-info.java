/**
 * Reaches one JVM, through the Attach API or JMX, and asks what it is. A Target goes in, and answers to calls and
 * diagnostic commands come out. Start with Connection. AttachGuard and JmxSerialFilter are private to this package,
 * since every way in must pass them.
 */
@NullMarked
package dev.pauseline.parsers.live.reaching;

import org.jspecify.annotations.NullMarked;
