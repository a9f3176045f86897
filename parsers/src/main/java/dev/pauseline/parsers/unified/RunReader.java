package dev.pauseline.parsers.unified;

import dev.pauseline.model.build.DiagnosticsBuilder;
import dev.pauseline.model.build.TimelineBuilder;
import dev.pauseline.parsers.text.Line;
import dev.pauseline.parsers.text.Token;

/** Offers each message of one run to the sections that could know it, and accounts for the line. */
final class RunReader {
    private static final Token DROPPED = Token.of(" messages dropped due to async logging");

    private final DiagnosticsBuilder diagnostics;
    private final RunClock clock;
    private final Backlog backlog;
    private final Headline headline = new Headline();
    private final Header header;
    private final Pauses pauses;
    private final PauseDetails details;
    private final SpaceSizes sizes;
    private final ConcurrentPhases concurrent;
    private final ZCycles zCycles;
    private final ShenandoahCycles shenandoah;
    private final ThreadStops stops;
    private boolean decorated;

    RunReader(TimelineBuilder timeline) {
        Wording wording = new Wording(timeline.jvm());
        diagnostics = timeline.diagnostics();
        clock = new RunClock(timeline);
        backlog = new Backlog(timeline);
        header = new Header(timeline.jvm());
        zCycles = new ZCycles(timeline, backlog, wording);
        shenandoah = new ShenandoahCycles(timeline.jvm(), backlog);
        concurrent = new ConcurrentPhases(backlog, wording, new CmsCycles(timeline.jvm(), backlog), zCycles, shenandoah);
        pauses = new Pauses(timeline, backlog, wording, concurrent);
        details = new PauseDetails(timeline.jvm(), backlog, pauses, wording);
        sizes = new SpaceSizes(timeline.jvm(), backlog, pauses);
        stops = new ThreadStops(backlog, wording);
    }

    /** Takes a line whose cursor stands at the message. */
    void read(Line line, Prefix prefix) {
        boolean certainlyJvms = prefix.hasGcId() || prefix.isDecorated() || prefix.hasGcTags();
        decorated |= prefix.isDecorated();
        if (!certainlyJvms && decorated && !Header.namesCollector(line)) {
            diagnostics.application(1);
            return;
        }
        double time = clock.timeOf(line, prefix);
        int message = line.position();
        if (readMessage(line, prefix, time)) {
            diagnostics.understood();
            return;
        }
        line.moveTo(message);
        if (Commentary.isKnown(line) || (certainlyJvms && Commentary.isBesideThePoint(line, prefix))) {
            diagnostics.passedOver();
        } else if (certainlyJvms) {
            diagnostics.notUnderstood(line.number(), line.toString());
        } else {
            diagnostics.application(1);
        }
    }

    void settle() {
        // A pause that ended inside another must wait for it, or both would count.
        if (!pauses.awaitsOuterPause()) {
            backlog.flush();
        }
    }

    void finish() {
        details.finish();
        pauses.finish();
        shenandoah.endCycle();
        zCycles.finish();
        backlog.flush();
    }

    private boolean readMessage(Line line, Prefix prefix, double time) {
        if (prefix.hasTags() && !prefix.hasGcTags()) {
            return readDropNotice(line) || header.readArguments(line);
        } else if (prefix.hasGcId()) {
            return readOfCollection(line, prefix, time);
        }
        return stops.read(line, time)
                || details.read(line, prefix, time)
                || sizes.read(line, Double.NaN, time)
                || shenandoah.read(line, time)
                || header.read(line, prefix)
                || readDropNotice(line);
    }

    private boolean readOfCollection(Line line, Prefix prefix, double time) {
        double id = prefix.gcId();
        String generation = ZCycles.readGeneration(line);
        if (Headline.isPause(line)) {
            return pauses.read(line, generation, prefix, time);
        }
        return sizes.read(line, id, time)
                || details.read(line, prefix, time)
                || zCycles.read(line, generation, id, time)
                || (ConcurrentPhases.couldBe(line)
                        && headline.read(line)
                        && concurrent.read(headline, generation, prefix, time))
                || shenandoah.read(line, time)
                || stops.read(line, time)
                || header.readRegionSize(line)
                || pauses.readTimedPhase(line, prefix);
    }

    private boolean readDropNotice(Line line) {
        int from = line.position();
        line.skipSpaces();
        double count = line.integer();
        if (!Double.isNaN(count) && line.skip(DROPPED)) {
            diagnostics.warn(line.number(), "the JVM dropped " + (long) count + " lines here, so pauses may be missing");
            return true;
        }
        line.moveTo(from);
        return false;
    }
}
