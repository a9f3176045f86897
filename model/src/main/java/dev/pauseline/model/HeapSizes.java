package dev.pauseline.model;

import java.util.OptionalLong;

/** The heap around one collection, in bytes. */
public record HeapSizes(OptionalLong usedBeforeBytes, OptionalLong usedAfterBytes, OptionalLong capacityBytes) {
    static HeapSizes of(Heap heap, int row) {
        return new HeapSizes(bytes(heap.usedBefore(row)), bytes(heap.usedAtEnd(row)), bytes(heap.capacity(row)));
    }

    private static OptionalLong bytes(double value) {
        return Double.isNaN(value) ? OptionalLong.empty() : OptionalLong.of(Math.round(value));
    }
}
