package dev.pauseline.parsers.live.merging;

import dev.pauseline.model.build.Sample;
import dev.pauseline.model.series.ClassHistogramField;
import dev.pauseline.model.series.OutOfMemoryField;
import dev.pauseline.model.stats.ClassHistogram;
import dev.pauseline.parsers.formats.capture.CaptureSink;
import dev.pauseline.parsers.formats.capture.Entry;
import dev.pauseline.parsers.lines.Tail;
import dev.pauseline.parsers.live.reaching.Failures;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Takes entries from the threads of a recording, and passes them in order to its sink. It never calls the JVM. */
public final class EntryQueue {
    private final CaptureSink sink;
    private final EntryMerger merger = new EntryMerger();
    private final LogLines lines = new LogLines(merger);
    private final RecordedPauses recorded = new RecordedPauses(gc -> merger.add(gc, gc.end()));
    private @Nullable Tail tail;
    private boolean begun;
    private boolean finished;

    public EntryQueue(CaptureSink sink) {
        this.sink = sink;
    }

    public synchronized void begin(Entry.Description jvm) throws IOException {
        if (!finished) {
            sink.append(List.of(jvm));
            begun = true;
        }
    }

    public synchronized void add(Entry.Memory sample) {
        merger.add(sample, sample.time());
    }

    public synchronized void add(Entry.Notification gc) {
        recorded.notified(gc);
    }

    /** From this uptime on, JFR gives the collections. */
    public synchronized void beginRecordedPauses(double since) {
        recorded.begin(since);
    }

    public synchronized void addRecorded(Entry entry, double time) {
        if (entry instanceof Entry.Recorded collection) {
            recorded.recorded(collection.event());
        }
        merger.add(entry, time);
    }

    public synchronized void settleRecordedPauses() {
        recorded.settle();
    }

    public synchronized void endRecordedPauses() {
        recorded.end();
    }

    /** Takes nothing that JMX notifies of from after this uptime. */
    public synchronized void cutOff(double time) {
        merger.cutOff(time);
    }

    /** After all that has come so far. */
    public synchronized void outOfMemory(OutOfMemoryField what) {
        double time = merger.latestTime();
        merger.add(new Entry.Reading(time, new Sample<>(OutOfMemoryField.class).set(what, 1)), time);
    }

    /** Just after all that has come so far, so that no two histograms share a time. */
    public synchronized ClassHistogram addHistogram(List<ClassHistogram.Row> rows) {
        double time = merger.latestTime() + 0.001;
        for (ClassHistogram.Row row : rows) {
            Sample<ClassHistogramField> sample = new Sample<>(ClassHistogramField.class)
                    .label(row.type())
                    .set(ClassHistogramField.OBJECTS, (double) row.objects())
                    .set(ClassHistogramField.BYTES, (double) row.bytes());
            merger.add(new Entry.Reading(time, sample), time);
        }
        return new ClassHistogram(time, rows);
    }

    /** After all that has come so far. */
    public synchronized void gone() {
        merger.add(new Entry.Gone(), merger.latestTime());
    }

    public synchronized void logStopped(double time) {
        merger.add(new Entry.LogStopped(), time);
    }

    public synchronized void warn(double time, String message) {
        merger.add(new Entry.Warning(message), time);
    }

    /** Notifications that are lost do not matter while JFR gives the collections. */
    public synchronized void warnUnlessRecorded(double time, String message) {
        if (!recorded.isHolding()) {
            warn(time, message);
        }
    }

    public synchronized void follow(Path log) {
        try {
            tail = lines.follow(log);
        } catch (IOException e) {
            warnUnreadable(e);
        }
    }

    /** Reads the rest of the log, whose files can then be deleted. */
    public synchronized void endLog() {
        readLog();
        merger.endLog();
        closeLog();
    }

    /** How many lines the JVM has logged so far. */
    public synchronized long lineCount() {
        readLog();
        return lines.count();
    }

    public synchronized void pump() throws IOException {
        if (begun && !finished) {
            readLog();
            List<Entry> entries = merger.release();
            if (!entries.isEmpty()) {
                sink.append(entries);
            }
        }
    }

    public synchronized void finish() throws IOException {
        boolean open = begun && !finished;
        finished = true;
        if (open) {
            endLog();
            recorded.end();
            List<Entry> entries = new ArrayList<>(merger.releaseAll());
            entries.add(new Entry.End());
            sink.append(entries);
        }
    }

    private void readLog() {
        if (tail == null) {
            return;
        }
        try {
            tail.catchUp();
        } catch (IOException e) {
            closeLog();
            warnUnreadable(e);
        }
    }

    private void closeLog() {
        try {
            if (tail != null) {
                tail.close();
            }
        } catch (IOException e) {
            // The file was only read, so nothing is lost.
        }
        tail = null;
    }

    /** JmxSession will see that no more lines come, and fall back to JMX. */
    private void warnUnreadable(IOException failure) {
        warn(merger.lastLineTime(), "the temporary log cannot be read: " + Failures.reason(failure));
    }
}
