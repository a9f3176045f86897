package dev.pauseline.model.diagnosis.evidence;

import dev.pauseline.model.TimeRange;
import dev.pauseline.model.stats.MemoryPart;

/**
 * A part beyond the heap that grows without a sign of stopping.
 *
 * @param bytesPerSecond NaN for threads of which only the count is known
 * @param threadsPerSecond NaN for any other part
 */
public record GrowingPart(MemoryPart part, TimeRange range, double bytesPerSecond, double threadsPerSecond) {}
