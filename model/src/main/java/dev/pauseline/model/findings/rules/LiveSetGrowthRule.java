package dev.pauseline.model.findings.rules;

import dev.pauseline.model.Collector;
import dev.pauseline.model.JvmFact;
import dev.pauseline.model.TimeRange;
import dev.pauseline.model.Units;
import dev.pauseline.model.findings.Episode;
import dev.pauseline.model.findings.Evidence;
import dev.pauseline.model.findings.Finding;
import dev.pauseline.model.findings.LiveSet;
import dev.pauseline.model.findings.LiveSet.Point;
import dev.pauseline.model.findings.Measurement;
import dev.pauseline.model.findings.Occurrences;
import dev.pauseline.model.findings.Rule;
import dev.pauseline.model.findings.Severity;
import dev.pauseline.model.findings.Verdict;
import dev.pauseline.model.findings.advice.Advice;
import dev.pauseline.model.findings.advice.Flag;
import dev.pauseline.model.stats.Quantity;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** What survives old collections fills the heap, or keeps rising. */
final class LiveSetGrowthRule {
    static final Rule RULE = new Rule(
            "live-set-growth",
            "Live data grows or fills the heap",
            "heap",
            Rule.Scope.ANY_RUNTIME,
            LiveSetGrowthRule::check);

    private static final double FULL_PERCENT = 80;
    private static final int STEPS = 5;
    private static final double LEAST_RISE_PERCENT = 5;
    private static final double LEAST_UNPROVEN_RISE_PERCENT = 25;
    private static final double HALF_FULL_PERCENT = 50;

    private LiveSetGrowthRule() {}

    private static Verdict check(Evidence evidence) {
        if (evidence.uses(Collector.EPSILON)) {
            return Verdict.Clear.NOT_APPLICABLE;
        }
        List<Point> points = LiveSet.of(evidence);
        List<Point> settled = new ArrayList<>();
        Occurrences full = new Occurrences(evidence);
        for (int i = 0; i < points.size(); i++) {
            Point point = points.get(i);
            boolean confirmed = point.exact() || (i > 0 && points.get(i - 1).percent() > FULL_PERCENT);
            if (point.percent() > FULL_PERCENT && confirmed && cannotGrow(evidence, points, i)) {
                full.add(i, point.time(), point.time(), point.eventId(), point.percent());
            }
            if (!evidence.isWarmingUp(point.time())) {
                settled.add(point);
            }
        }
        List<Point> rise = rise(settled);
        if (rise.isEmpty() && !settled.isEmpty()) {
            // The first can still hold what start-up left, as a full collection need not compact all of the heap.
            rise = rise(settled.subList(1, settled.size()));
        }
        if (!full.isEmpty()) {
            return filled(evidence, points, full, rise);
        } else if (!rise.isEmpty()) {
            return grows(evidence, rise, settled.size());
        }
        return settled.size() < STEPS ? withoutOldCollections(evidence) : Verdict.Clear.PASSED;
    }

    /** Dead objects pile up in the old generation too, so a heap that only ever fills is a hint and no more. */
    private static Verdict withoutOldCollections(Evidence evidence) {
        List<Point> floors = rise(LiveSet.upperBounds(evidence, STEPS));
        if (floors.isEmpty() || risePercent(floors) < LEAST_UNPROVEN_RISE_PERCENT) {
            return new Verdict.Lacking("the heap after five full collections or old cycles that follow warm-up");
        }
        Point first = floors.get(0);
        Point last = floors.get(STEPS - 1);
        return new Finding(
                RULE,
                Severity.NOTE,
                "The heap after collections rose from " + Units.bytes(first.bytes()) + " to "
                        + Units.bytes(last.bytes())
                        + " and did not fall back. Too few old collections ran to tell whether that is a leak or garbage"
                        + " that waits for one.",
                new Measurement(
                        "Rise as a share of the heap",
                        risePercent(floors),
                        LEAST_UNPROVEN_RISE_PERCENT,
                        Quantity.PERCENT),
                Episode.of(new TimeRange(first.time(), evidence.range.to()), 1),
                evidence.advice()
                        .say(
                                "See whether the heap falls back after its next old collection. If not, take a heap dump"));
    }

    /** With no known maximum, the sign is that the JVM left a full heap at its size, and never made it larger. */
    private static boolean cannotGrow(Evidence evidence, List<Point> points, int index) {
        double limit = points.get(index).limit();
        double lastLimit = points.get(points.size() - 1).limit();
        return evidence.jvm.number(JvmFact.MAX_HEAP).isPresent()
                || (index > 0 && limit == points.get(index - 1).limit() && lastLimit <= limit);
    }

    /** The lowest point of each fifth of the points, if those climb; a passing burst does not lift the lowest. */
    private static List<Point> rise(List<Point> points) {
        if (points.size() < STEPS) {
            return List.of();
        }
        List<Point> floors = new ArrayList<>();
        for (int step = 0; step < STEPS; step++) {
            Point lowest = null;
            for (Point point : points.subList(step * points.size() / STEPS, (step + 1) * points.size() / STEPS)) {
                lowest = lowest == null || point.bytes() < lowest.bytes() ? point : lowest;
            }
            floors.add(Objects.requireNonNull(lowest));
        }
        double total = floors.get(STEPS - 1).bytes() - floors.get(0).bytes();
        int climbs = 0;
        for (int step = 1; step < STEPS; step++) {
            double change = floors.get(step).bytes() - floors.get(step - 1).bytes();
            if (change < -total / 10) {
                return List.of();
            }
            climbs += change > total / 20 ? 1 : 0;
        }
        return climbs >= STEPS - 2 && risePercent(floors) >= LEAST_RISE_PERCENT ? floors : List.of();
    }

    private static double risePercent(List<Point> floors) {
        Point last = floors.get(floors.size() - 1);
        return 100 * (last.bytes() - floors.get(0).bytes()) / last.limit();
    }

    private static Finding filled(Evidence evidence, List<Point> points, Occurrences full, List<Point> rise) {
        Point worst = points.get(full.worstRow());
        Point last = points.get(points.size() - 1);
        boolean recovered = last.bytes() < 0.75 * worst.bytes();
        String course = "";
        if (recovered) {
            course = " It later fell to " + Units.bytes(last.bytes()) + ", so this was a burst, not a leak.";
        } else if (!rise.isEmpty()) {
            course = " It had been rising from " + Units.bytes(rise.get(0).bytes()) + ", as it does in a leak.";
        }
        Advice advice = evidence.advice();
        if (recovered) {
            advice.say("Find what the application held at that time: a large query, export or batch");
        }
        return new Finding(
                RULE,
                Severity.CRITICAL,
                "After collecting the old objects, " + Units.bytes(worst.bytes()) + " of the "
                        + Units.bytes(worst.limit()) + " " + room(worst) + " was still in use." + course,
                new Measurement(
                        "Share of the " + room(worst) + " in use", worst.percent(), FULL_PERCENT, Quantity.PERCENT),
                full.episode(),
                remedies(advice));
    }

    private static Finding grows(Evidence evidence, List<Point> floors, int pointCount) {
        Point first = floors.get(0);
        Point last = floors.get(STEPS - 1);
        double total = last.bytes() - first.bytes();
        boolean levelled = last.bytes() - floors.get(STEPS - 2).bytes() <= total / 20;
        String pace = evidence.isTimed() ? " in " + Units.duration(last.time() - first.time()) : "";
        boolean harmful = !levelled && last.percent() >= HALF_FULL_PERCENT;
        return new Finding(
                RULE,
                harmful ? Severity.WARNING : Severity.NOTE,
                "What survives old collections rose from " + Units.bytes(first.bytes()) + " to "
                        + Units.bytes(last.bytes()) + pace + ", which is " + Units.percent(last.percent()) + " of the "
                        + room(last) + ". "
                        + (levelled
                                ? "It has levelled off, as a cache does once it is full."
                                : "It is still rising: a leak, or a cache that has not reached its limit."),
                new Measurement(
                        "Rise as a share of the " + room(last),
                        risePercent(floors),
                        LEAST_RISE_PERCENT,
                        Quantity.PERCENT),
                Episode.of(new TimeRange(first.time(), evidence.range.to()), pointCount),
                remedies(evidence.advice()));
    }

    private static String room(Point point) {
        return point.oldOnly() ? "old generation" : "heap";
    }

    private static Advice remedies(Advice advice) {
        return advice.say("Take two heap dumps some time apart, and see what grew and what holds it")
                .set("Keep a dump if memory runs out", Flag.HEAP_DUMP_ON_OUT_OF_MEMORY_ERROR, true)
                .moreHeap("If the application needs that data, give the heap more room");
    }
}
