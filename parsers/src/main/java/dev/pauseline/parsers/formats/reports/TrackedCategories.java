package dev.pauseline.parsers.formats.reports;

import dev.pauseline.model.build.Sample;
import dev.pauseline.model.series.ProcessMemoryField;

/** Adds up the categories of Native Memory Tracking, which a recording and a report name alike. */
public final class TrackedCategories {
    private TrackedCategories() {}

    public static void add(Sample<ProcessMemoryField> reading, String category, double committedBytes) {
        ProcessMemoryField field = switch (category) {
            case "Java Heap" -> ProcessMemoryField.HEAP;
            case "Class", "Metaspace" -> ProcessMemoryField.CLASSES;
            case "Code" -> ProcessMemoryField.CODE;
            case "Thread", "Thread Stack" -> ProcessMemoryField.THREADS;
            case "GC", "GCCardSet" -> ProcessMemoryField.GC;
            case "Other" -> ProcessMemoryField.TRACKED_FOR_APPLICATION;
            default -> ProcessMemoryField.JVM;
        };
        addTo(reading, field, committedBytes);
    }

    /** For a figure that comes in pieces. */
    public static void addTo(Sample<ProcessMemoryField> reading, ProcessMemoryField field, double amount) {
        if (!Double.isNaN(amount)) {
            reading.set(field, amount + (reading.has(field) ? reading.get(field) : 0));
        }
    }
}
