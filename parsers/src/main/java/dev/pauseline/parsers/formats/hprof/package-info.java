/**
 * Reads HotSpot's heap dumps. A stream comes in and is read once, so it may be packed or piped; a HeapDump goes out. It
 * knows nothing of pauses. Start with HprofFormat, and then RecordScan.
 */
@NullMarked
package dev.pauseline.parsers.formats.hprof;

import org.jspecify.annotations.NullMarked;
