package dev.pauseline.parsers.formats.jfr;

import dev.pauseline.model.build.Sample;
import dev.pauseline.model.build.TimelineBuilder;
import dev.pauseline.model.series.OutOfMemoryField;
import dev.pauseline.model.series.RegionField;
import dev.pauseline.model.series.StallField;
import dev.pauseline.parsers.formats.jfr.chunk.Struct;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** A chunk's samples that belong to no collection: the states of regions, and stalls. */
final class LooseSamples {
    private record Timed(long nanos, Sample<?> sample) {}

    private final List<Timed> samples = new ArrayList<>();

    void regionState(Struct event, String typeField, Span span) {
        Sample<RegionField> region = region(event, typeField).set(RegionField.USED_BYTES, event.number("used"));
        samples.add(new Timed(span.start(), region));
    }

    /** The event's "used" is left out: a region changes type just before it is filled, not after. */
    void regionChange(Struct event, Span span) {
        Sample<RegionField> region = region(event, "to");
        if (region.label().equals(RegionField.FREE)) {
            region.set(RegionField.USED_BYTES, 0);
        }
        samples.add(new Timed(span.start(), region));
    }

    /** The collector's own threads, which have no Java id, also wait for room to move objects to. */
    void threadPhase(Struct event, Span span) {
        if (event.text("name").equals("Relocation Stall")
                && event.part("eventThread").number("javaThreadId") > 0) {
            stall(event, StallField.RELOCATION_SECONDS, span);
        }
    }

    void stall(Struct event, StallField field, Span span) {
        String name = event.part("eventThread").text("javaName");
        samples.add(
                new Timed(span.end(), new Sample<>(StallField.class).label(name).set(field, span.seconds())));
    }

    void outOfMemory(OutOfMemoryField what, Span span) {
        samples.add(new Timed(span.end(), new Sample<>(OutOfMemoryField.class).set(what, 1)));
    }

    void release(TimelineBuilder timeline, Clock clock) {
        samples.sort(Comparator.comparingLong(Timed::nanos));
        for (Timed timed : samples) {
            timeline.add(clock.time(timed.nanos()), timed.sample());
        }
        clear();
    }

    void clear() {
        samples.clear();
    }

    private static Sample<RegionField> region(Struct event, String typeField) {
        return new Sample<>(RegionField.class)
                .label(regionType(event.text(typeField)))
                .set(RegionField.INDEX, event.number("index"));
    }

    /** The other names of both collectors are the model's own. */
    private static String regionType(String name) {
        if (name.contains("Humongous")) {
            return RegionField.HUMONGOUS;
        } else if (name.contains("Archive")) {
            return RegionField.ARCHIVE;
        } else if (name.startsWith("Collection Set")) {
            return RegionField.COLLECTION_SET;
        }
        return name.startsWith("Empty") ? RegionField.FREE : name;
    }
}
