/**
 * Switches the sources of a JVM's collections on and off again: a temporary log, a flight recording and JMX's
 * notifications. What they give goes to an EntryQueue. Start with TemporaryLog.
 */
@NullMarked
package dev.pauseline.parsers.live.sources;

import org.jspecify.annotations.NullMarked;
