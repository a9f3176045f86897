package dev.pauseline.parsers.formats.capture;

import dev.pauseline.model.build.EventDraft;
import dev.pauseline.model.build.Sample;
import dev.pauseline.model.build.TimelineBuilder;
import dev.pauseline.model.code.Code;
import dev.pauseline.model.code.OldObject;
import dev.pauseline.model.series.AllocationField;
import dev.pauseline.model.series.OutOfMemoryField;
import dev.pauseline.model.series.ProcessMemoryField;
import dev.pauseline.model.series.SafepointField;
import dev.pauseline.model.series.StallField;
import dev.pauseline.model.source.Format;
import dev.pauseline.parsers.formats.jfr.RecordingReader;
import dev.pauseline.parsers.spi.RefusedInputException;
import java.io.IOException;
import java.io.InputStream;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import java.util.function.ObjDoubleConsumer;
import java.util.regex.Pattern;

/**
 * Turns the downloads of a flight recording into a capture's entries. A download also holds the events of the JVM's
 * other recordings, such as its environment variables. Only what the JFR reader makes of it goes any further.
 */
public final class Downloads {
    private static final Pattern SERVICE_THREADS = Pattern.compile("RMI |JMX |JFR |Notification Thread|Service Thread");

    /** Where the temporary log gives the pauses, it gives these too. */
    private static final Set<Class<?>> ALSO_IN_THE_LOG =
            Set.of(SafepointField.class, StallField.class, OutOfMemoryField.class);

    /** Takes each entry with the uptime that it belongs at. */
    private final ObjDoubleConsumer<Entry> out;

    private final boolean withPauses;
    private final boolean isGenerationalZ;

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
        isGenerationalZ = GcBeans.isGenerationalZ(jvm.beans());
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
        List<Entry.Trace> left = CodeEntries.traces(code, Entry.TraceKind.ALLOCATION, stacksSince);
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
        for (Entry.TraceKind kind :
                List.of(Entry.TraceKind.LARGE_OBJECT, Entry.TraceKind.SYSTEM_GC, Entry.TraceKind.THREAD)) {
            passOn(kind, readUntil, until, CodeEntries.traces(code, kind, stacksSince));
        }
        if (!code.oldObjects().equals(oldObjects)) {
            oldObjects = code.oldObjects();
            Entry.TraceKind kind = Entry.TraceKind.OLD_OBJECT;
            passOn(kind, stacksSince, until, CodeEntries.traces(code, kind, stacksSince));
        }
    }

    private void passOn(Entry.TraceKind kind, double from, double to, List<Entry.Trace> all) {
        List<Entry.Trace> traces =
                all.stream().filter(trace -> !isOfRecording(trace)).toList();
        CodeEntries.split(kind, from, to, traces).forEach(entry -> out.accept(entry, to));
    }

    /** Generational ZGC's log also counts what is allocated. */
    private boolean isAlsoInTheLog(Sample<?> sample) {
        return ALSO_IN_THE_LOG.contains(sample.fields())
                || (isGenerationalZ && sample.fields() == AllocationField.class);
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
            // The recorder reads the process itself, and sooner than a download could tell of it.
            if (time >= since
                    && sample.fields() != ProcessMemoryField.class
                    && (withPauses || !isAlsoInTheLog(sample))) {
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
