package dev.pauseline.parsers.formats.openj9;

import dev.pauseline.model.EventFlag;
import dev.pauseline.model.EventKind;
import dev.pauseline.model.build.EventDraft;
import dev.pauseline.model.build.Sample;
import dev.pauseline.model.build.TimelineBuilder;
import dev.pauseline.model.phases.PhaseUnit;
import dev.pauseline.model.series.PromotionField;
import dev.pauseline.model.series.SafepointField;
import dev.pauseline.model.series.TenuringField;
import dev.pauseline.parsers.spi.Token;

/** All between an "exclusive-start" and its "exclusive-end". It is a pause if it holds a collection. */
final class ExclusiveStop {
    private static final Token USER_MS = Tag.attribute("usertimems");
    private static final Token SYSTEM_MS = Tag.attribute("systemtimems");
    private static final Token ACTIVE_THREADS = Tag.attribute("activeThreads");
    private static final Token TENURE_AGE = Tag.attribute("tenureage");
    private static final Token BYTES = Tag.attribute("bytes");

    /** A real pause has a dozen operations at most. */
    private static final int MAX_PHASES = 100;

    private final EventDraft pause = new EventDraft();
    private final Memory memory = new Memory();
    private double secondsToReach = Double.NaN;
    private String increment = "";
    private String operation = "";
    private boolean startsCycle;
    private boolean endsCycle;
    private boolean endsConcurrentMark;

    ExclusiveStop(long line, double start) {
        pause.includeLine(line);
        pause.start = start;
    }

    long firstLine() {
        return pause.firstLine();
    }

    boolean isGlobal() {
        return increment.equals("global") || increment.equals("global garbage collect");
    }

    TagOutcome read(Tag tag) {
        switch (tag.name()) {
            case "response-info" -> secondsToReach = tag.seconds(Tag.TIME_MS);
            case "af-start" -> pause.cause = "Allocation Failure";
            case "allocation-taxation" -> pause.cause = "Allocation Taxation";
            case "sys-start" -> {
                String reason = tag.text(Tag.REASON);
                pause.cause = reason.isEmpty() || reason.equals("explicit") ? "System.gc()" : reason;
            }
            case "concurrent-global-final", "concurrent-collection-start" -> endsConcurrentMark = true;
            case "cycle-start" -> startsCycle = true;
            case "cycle-end" -> endsCycle = true;
            case "gc-start" -> {
                readIncrement(tag);
                memory.beginBefore();
            }
            case "gc-end" -> {
                readIncrement(tag);
                readTimes(tag);
                memory.beginAfter();
            }
            case "mem-info", "mem" -> {
                return memory.read(tag);
            }
            case "/gc-start", "/gc-end" -> memory.endSnapshot();
            case "gc-op" -> {
                return readOperation(tag);
            }
            case "scavenger-info" ->
                pause.sample(TenuringField.class).set(TenuringField.THRESHOLD, tag.number(TENURE_AGE));
            case "memory-copied" -> readCopied(tag);

            case "copy-failed", "failed" -> {
                // What does not fit the survivor space is promoted, so only failing to promote is a failure.
                if (tag.text(Tag.TYPE).startsWith("tenure")) {
                    pause.flags.add(EventFlag.PROMOTION_FAILURE);
                }
            }
            case "warning" -> readWarning(tag.text(Tag.DETAILS));
            default -> {
                return TagOutcome.PASSED_OVER;
            }
        }
        return TagOutcome.UNDERSTOOD;
    }

    /** A scavenge that cannot finish is followed by a global collection in the same pause, which then names it. */
    private void readIncrement(Tag tag) {
        String type = tag.text(Tag.TYPE);
        if (!type.isEmpty() && !increment.equals("global")) {
            increment = type;
            pause.gcId = tag.number(Tag.CONTEXT);
        }
    }

    private void readTimes(Tag tag) {
        double user = tag.seconds(USER_MS);
        if (!Double.isNaN(user)) {
            pause.userSeconds = plus(pause.userSeconds, user);
            pause.systemSeconds = plus(pause.systemSeconds, tag.seconds(SYSTEM_MS));
            pause.realSeconds = plus(pause.realSeconds, tag.seconds(Tag.DURATION_MS));
        }
        pause.workers = tag.number(ACTIVE_THREADS);
    }

    private TagOutcome readOperation(Tag tag) {
        operation = tag.text(Tag.TYPE);
        double seconds = tag.seconds(Tag.TIME_MS);
        if (operation.isEmpty() || Double.isNaN(seconds) || pause.phases.size() >= MAX_PHASES) {
            return TagOutcome.NOT_UNDERSTOOD;
        }
        pause.addPhase(0, operation, PhaseUnit.WALL_TIME, seconds);
        return TagOutcome.UNDERSTOOD;
    }

    /** A scavenge leaves out the line of a space to which it copied nothing. */
    private void readCopied(Tag tag) {
        if (operation.equals("scavenge")) {
            Sample<PromotionField> copied = pause.sample(PromotionField.class);
            if (!copied.has(PromotionField.PROMOTED)) {
                copied.set(PromotionField.PROMOTED, 0).set(PromotionField.SURVIVED, 0);
            }
            PromotionField field =
                    tag.text(Tag.TYPE).equals("tenure") ? PromotionField.PROMOTED : PromotionField.SURVIVED;
            copied.set(field, copied.get(field) + tag.number(BYTES));
        }
    }

    private void readWarning(String details) {
        if (details.contains("abort") && details.contains("insufficient free space")) {
            pause.flags.add(
                    operation.equals("copy forward") ? EventFlag.EVACUATION_FAILURE : EventFlag.PROMOTION_FAILURE);
        }
    }

    /** The duration counts from when all threads had stopped. */
    void end(long line, double endTime, double duration, TimelineBuilder timeline) {
        pause.includeLine(line);
        pause.duration = duration;
        if (Double.isNaN(pause.start)) {
            pause.start = endTime - duration;
            timeline.stamp(pause.start);
        }
        if (!increment.isEmpty()) {
            classify();
            memory.addTo(pause);
            timeline.add(pause);
        }
        if (!Double.isNaN(secondsToReach)) {
            timeline.add(
                    pause.start - secondsToReach,
                    new Sample<>(SafepointField.class)
                            .label(increment.isEmpty() && startsCycle ? "Concurrent Kickoff" : pause.name)
                            .set(SafepointField.SECONDS, secondsToReach + duration)
                            .set(SafepointField.SECONDS_TO_REACH, secondsToReach));
        }
    }

    private void classify() {
        switch (increment) {
            case "scavenge" -> name(EventKind.YOUNG, "Scavenge");
            // Nearly all of them take regions besides eden, as the last one's survivors count among those.
            case "partial gc" -> name(EventKind.YOUNG, "Partial GC");
            case "global", "global garbage collect" -> {
                if (endsConcurrentMark) {
                    name(EventKind.REMARK, "Concurrent Global Final");
                } else {
                    name(EventKind.FULL, "Global");
                }
            }
            case "global mark phase" -> {
                EventKind opening = startsCycle ? EventKind.INITIAL_MARK : EventKind.OTHER_PAUSE;
                name(endsCycle ? EventKind.REMARK : opening, "Global Mark Phase");
            }
            default -> name(EventKind.OTHER_PAUSE, increment);
        }
    }

    private void name(EventKind kind, String name) {
        pause.kind = kind;
        pause.name = name;
    }

    private static double plus(double sum, double value) {
        return Double.isNaN(sum) ? value : sum + value;
    }
}
