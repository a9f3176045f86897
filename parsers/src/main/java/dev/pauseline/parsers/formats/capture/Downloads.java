package dev.pauseline.parsers.formats.capture;

import dev.pauseline.model.build.EventDraft;
import dev.pauseline.model.build.Sample;
import dev.pauseline.model.build.TimelineBuilder;
import dev.pauseline.model.code.Code;
import dev.pauseline.model.code.Frame;
import dev.pauseline.model.code.OldObject;
import dev.pauseline.model.code.Origin;
import dev.pauseline.model.code.StackSamples;
import dev.pauseline.model.series.OutOfMemoryField;
import dev.pauseline.model.series.SafepointField;
import dev.pauseline.model.series.StallField;
import dev.pauseline.model.source.Format;
import dev.pauseline.parsers.formats.jfr.RecordingReader;
import dev.pauseline.parsers.spi.RefusedInputException;
import java.io.IOException;
import java.io.InputStream;
import java.time.Instant;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.ObjDoubleConsumer;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Turns the downloads of a flight recording into a capture's entries. A download also holds the events of the JVM's
 * other recordings, such as its environment variables. Only what the JFR reader makes of it goes any further.
 */
public final class Downloads {
    /** A reader leaves out a line of more than 1 MB, and a character can take six bytes. */
    private static final int MOST_CHARACTERS = 160_000;

    private static final int CHARACTERS_OF_A_ROW = 24;

    private static final Pattern SERVICE_THREADS = Pattern.compile("RMI |JMX |JFR |Notification Thread|Service Thread");

    /** Where the temporary log gives the pauses, it gives these too. */
    private static final Set<Class<?>> ALSO_IN_THE_LOG =
            Set.of(SafepointField.class, StallField.class, OutOfMemoryField.class);

    /** Takes each entry with the uptime that it belongs at. */
    private final ObjDoubleConsumer<Entry> out;

    private final boolean withPauses;

    private final double since;
    private final TimelineBuilder read = new TimelineBuilder("", Format.JFR);
    private final RecordingReader reader;
    private double stacksSince = Double.POSITIVE_INFINITY;
    private double readUntil;
    private double latestPause = Double.NEGATIVE_INFINITY;
    private List<OldObject> oldObjects = List.of();

    /** Nothing is kept from before the uptime {@code since}. */
    public Downloads(Entry.Description jvm, double since, boolean withPauses, ObjDoubleConsumer<Entry> out) {
        this.out = out;
        this.withPauses = withPauses;

        this.since = since;
        readUntil = since;
        reader = new RecordingReader(() -> read, Instant.ofEpochMilli(jvm.originMillis()));
        read.divertTo(new Diverted());
    }

    /** Keeps the stacks from this uptime on, or none if it is infinite. */
    public void keepStacksSince(double time) {
        stacksSince = time;
        reader.breakOffSamples();
    }

    public void read(InputStream download) throws IOException {
        reader.read(download);
        double until = read.latestTime();
        if (until > Math.max(stacksSince, readUntil)) {
            passOn(read.code().build(), until);
            readUntil = until;
        }
        read.code().dropBefore(Double.POSITIVE_INFINITY);
    }

    /** Passes on the collections that were waiting for a concurrent cycle to end. */
    public void finish() {
        try {
            reader.finish("");
        } catch (RefusedInputException nothingRecorded) {
            // As when it was switched off at once.
        }
    }

    private void passOn(Code code, double until) {
        List<Entry.Trace> left = traces(code, code.allocations());
        for (Code.Stretch stretch : code.sampled()) {
            boolean last = stretch.equals(code.sampled().get(code.sampled().size() - 1));
            int count = (int) left.stream()
                    .takeWhile(trace -> last || trace.time() <= stretch.to())
                    .count();
            passOn(
                    Entry.TraceKind.ALLOCATION,
                    Math.max(stacksSince, stretch.from()),
                    stretch.to(),
                    left.subList(0, count));
            left = left.subList(count, left.size());
        }
        passOn(Entry.TraceKind.LARGE_OBJECT, readUntil, until, traces(code, code.largeObjects()));
        passOn(Entry.TraceKind.SYSTEM_GC, readUntil, until, traces(code, code.systemGcs()));
        if (!code.oldObjects().equals(oldObjects)) {
            oldObjects = code.oldObjects();
            passOn(
                    Entry.TraceKind.OLD_OBJECT,
                    stacksSince,
                    until,
                    oldObjects.stream()
                            .map(old -> trace(
                                    code,
                                    old.allocatedAt(),
                                    Double.isNaN(old.heapBytes()) ? -1 : old.heapBytes(),
                                    old.origin()))
                            .toList());
        }
    }

    private List<Entry.Trace> traces(Code code, StackSamples samples) {
        return IntStream.range(samples.firstFrom(stacksSince), samples.size())
                .mapToObj(row -> trace(code, samples.time(row), samples.bytes(row), samples.origin(row)))
                .toList();
    }

    private static Entry.Trace trace(Code code, double time, double bytes, Origin origin) {
        return new Entry.Trace(
                time, Math.round(bytes), code.stacks().frames(origin.stack()), origin.type(), origin.thread());
    }

    /** In as many entries as keep each line short enough. */
    private void passOn(Entry.TraceKind kind, double from, double to, List<Entry.Trace> all) {
        List<Entry.Trace> traces =
                all.stream().filter(trace -> !isOfRecording(trace)).toList();
        Set<Object> counted = new HashSet<>();
        int first = 0;
        int characters = 0;
        for (int i = 0; i < traces.size(); i++) {
            Entry.Trace trace = traces.get(i);
            characters += CHARACTERS_OF_A_ROW / 4;
            if (counted.add(List.of(trace.frames(), trace.type(), trace.thread()))) {
                characters += CHARACTERS_OF_A_ROW
                        + trace.type().length()
                        + trace.thread().length();
                for (Frame frame : trace.frames()) {
                    characters += counted.add(frame) ? frame.method().length() + CHARACTERS_OF_A_ROW : 3;
                }
            }
            if (characters > MOST_CHARACTERS || i == traces.size() - 1) {
                out.accept(new Entry.Traces(kind, from, to, traces.subList(first, i + 1)), to);
                counted.clear();
                first = i + 1;
                characters = 0;
            }
        }
    }

    /** Answering us takes memory too. JMX keeps its last thousand notifications, which would look like a leak. */
    private static boolean isOfRecording(Entry.Trace trace) {
        return SERVICE_THREADS.matcher(trace.thread()).lookingAt()
                && trace.frames().stream()
                        .allMatch(frame -> !frame.isApplication()
                                || frame.method().startsWith("javax.")
                                || frame.method().startsWith("com.sun."));
    }

    private final class Diverted implements TimelineBuilder.Diversion {
        /** The pauses of a cycle that began before the recording come too late to be put in their place. */
        @Override
        public void add(EventDraft event) {
            if (withPauses && event.start >= (event.kind.isPause() ? Math.max(since, latestPause) : since)) {
                latestPause = event.kind.isPause() ? event.start : latestPause;
                out.accept(new Entry.Recorded(event), event.start + event.duration);
            }
        }

        @Override
        public void add(double time, Sample<?> sample) {
            if (time >= since && (withPauses || !ALSO_IN_THE_LOG.contains(sample.fields()))) {
                out.accept(new Entry.Reading(time, sample), time);
            }
        }

        @Override
        public void gap(double from, double to) {
            if (withPauses) {
                out.accept(
                        new Entry.Warning(
                                "the JVM dropped a part of its flight recording, so some collections are missing"),
                        from);
            }
        }
    }
}
