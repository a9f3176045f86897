package dev.pauseline.parsers.formats.capture;

import dev.pauseline.model.Collector;
import dev.pauseline.model.Coverage;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.build.EventDraft;
import dev.pauseline.model.build.TimelineBuilder;
import dev.pauseline.model.series.ProcessMemoryField;
import dev.pauseline.model.source.ProblemKind;
import dev.pauseline.parsers.formats.reports.MemoryFigures;
import dev.pauseline.parsers.formats.unified.UnifiedFormat;
import dev.pauseline.parsers.spi.Line;
import dev.pauseline.parsers.spi.LogReader;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Builds a timeline from the lines of a capture that follow its first, whether they are old or just recorded. */
final class Replay {
    private static final int FIRST_JDK_WITH_STALL_EVENTS = 15;

    private final TimelineBuilder timeline;
    private final Line fresh = new Line();
    private @Nullable LogReader log;
    private List<String> beans = List.of();
    private boolean warnedOfJmx;
    private boolean warnedOfOldJdk;
    private int release;
    private final CodeEntries stacks;
    private boolean ended;

    /** The time up to which every collection is known. */
    private double seenUntil = Double.NaN;

    /** Whether the recorder has missed collections since then. */
    private boolean missing;

    private double lastSampleTime = Double.NEGATIVE_INFINITY;

    Replay(TimelineBuilder timeline) {
        this.timeline = timeline;
        timeline.coverage().livesOn(true);
        stacks = new CodeEntries(timeline.code());
        timeline.coverage().caveat(Coverage.Caveat.FAILED_COPIES_UNMARKED, true);
    }

    /** Reads a line that has just been recorded, and returns its bytes. */
    byte[] read(String text, long number) {
        byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
        fresh.reset(bytes, 0, bytes.length, number);
        read(fresh);
        return bytes;
    }

    /** The one run so far; none before the first sample. */
    List<Timeline> runs() {
        return lastSampleTime > Double.NEGATIVE_INFINITY ? List.of(timeline.build()) : List.of();
    }

    void read(Line line) {
        if (line.peek() != '{') {
            logReader().read(line);
            seeAgain(timeline.latestTime());
            return;
        }
        Optional<Entry> entry;
        try {
            entry = EntryCodec.decode(line.toString());
        } catch (IOException e) {
            timeline.diagnostics().notUnderstood(line.number(), line.toString());
            return;
        }
        if (entry.isPresent()) {
            timeline.diagnostics().understood();
            apply(entry.get(), line.number());
        } else {
            timeline.diagnostics().passedOver();
        }
    }

    boolean hasEnded() {
        return ended;
    }

    double lastSampleTime() {
        return lastSampleTime;
    }

    void endLog() {
        if (log != null) {
            log.finish();
            log = null;
        }
    }

    private void apply(Entry entry, long line) {
        // The recorder puts no entry among the lines that close a pause, so whatever the reader holds is whole.
        if (log != null) {
            log.settle();
        }
        if (entry instanceof Entry.Memory memory) {
            lastSampleTime = memory.time();
            timeline.stamp(memory.time());
            timeline.add(memory.time(), JmxEntries.occupancy(memory));
            seenUntil = Double.isNaN(seenUntil) ? memory.time() : seenUntil;
        } else if (entry instanceof Entry.Notification gc) {
            add(gc, line);
        } else if (entry instanceof Entry.Recorded recorded) {
            add(recorded.event(), line);
        } else if (entry instanceof Entry.Reading reading) {
            timeline.stamp(reading.time());
            timeline.add(reading.time(), reading.sample());
            warnOfOldJdk(reading, line);
        } else if (entry instanceof Entry.Traces traces) {
            add(traces);
        } else if (entry instanceof Entry.Description jvm) {
            release = jvm.release();
            beans = jvm.beans();
            timeline.origin(Instant.ofEpochMilli(jvm.originMillis()), jvm.zone());
            JmxEntries.describe(jvm, timeline.jvm());
        } else if (entry instanceof Entry.Warning warning) {
            miss(line, warning.message());
        } else if (entry instanceof Entry.Gone) {
            timeline.coverage().livesOn(false);
            timeline.coverage().expectFarewell();
        } else if (entry instanceof Entry.LogStopped) {
            miss(line, "the JVM stopped writing the temporary log, so some collections are missing");
            // Notifications take over from here, however long the next one takes.
            seeAgain(timeline.latestTime());
        } else {
            endLog();
            ended = entry instanceof Entry.End;
            if (ended) {
                seeAgain(timeline.latestTime());
            }
        }
    }

    private void add(Entry.Notification gc, long line) {
        if (!warnedOfJmx) {
            warnedOfJmx = true;
            String unreported = GcBeans.unreportedPauses(beans)
                    .map(pauses -> " and does not report " + pauses)
                    .orElse("");
            timeline.diagnostics()
                    .warn(
                            line,
                            ProblemKind.INEXACT,
                            "collections come from JMX here, which counts whole milliseconds" + unreported);
        }
        EventDraft event = JmxEntries.event(gc);
        event.includeLine(line);
        timeline.stamp(gc.end());
        seeAgain(gc.end());
        timeline.add(event);
    }

    private void add(EventDraft event, long line) {
        timeline.coverage().caveat(Coverage.Caveat.FAILED_COPIES_UNMARKED, false);
        timeline.coverage().caveat(Coverage.Caveat.SCANNING_INCLUDES_COPYING, true);
        if (timeline.jvm().collector() == Collector.Z && release >= FIRST_JDK_WITH_STALL_EVENTS) {
            timeline.coverage().showsStalls();
        }
        event.includeLine(line);
        timeline.stamp(event.start);
        seeAgain(event.start + event.duration);
        timeline.add(event);
    }

    private void add(Entry.Traces entry) {
        timeline.stamp(entry.to());
        stacks.add(entry);
        if (entry.kind() == Entry.TraceKind.ALLOCATION) {
            timeline.code().sampled(entry.from(), entry.to());
        }
    }

    private void warnOfOldJdk(Entry.Reading reading, long line) {
        if (!warnedOfOldJdk
                && reading.sample().fields() == ProcessMemoryField.class
                && release < MemoryFigures.FIRST_JDK_WITH_INFO) {
            warnedOfOldJdk = true;
            timeline.diagnostics()
                    .warn(
                            line,
                            ProblemKind.NOT_LOGGED,
                            "JDK " + release + " does not tell what malloc has handed out, nor its container's limit");
        }
    }

    private void miss(long line, String message) {
        timeline.diagnostics().warn(line, ProblemKind.MISSING, message);
        missing = true;
    }

    private void seeAgain(double time) {
        if (missing) {
            timeline.gap(seenUntil, time);
            missing = false;
        }
        seenUntil = time;
    }

    private LogReader logReader() {
        if (log == null) {
            timeline.coverage().caveat(Coverage.Caveat.FAILED_COPIES_UNMARKED, false);
            log = new UnifiedFormat().newReader(() -> timeline);
        }
        return log;
    }
}
