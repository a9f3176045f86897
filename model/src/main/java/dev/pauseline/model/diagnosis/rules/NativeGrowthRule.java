package dev.pauseline.model.diagnosis.rules;

import dev.pauseline.model.TimeRange;
import dev.pauseline.model.diagnosis.evidence.Evidence;
import dev.pauseline.model.diagnosis.evidence.Footprint;
import dev.pauseline.model.diagnosis.evidence.GrowingPart;
import dev.pauseline.model.findings.Episode;
import dev.pauseline.model.findings.Measurement;
import dev.pauseline.model.findings.Severity;
import dev.pauseline.model.findings.Trouble;
import dev.pauseline.model.findings.Variant;
import dev.pauseline.model.series.ProcessMemoryField;
import dev.pauseline.model.source.TimeAxis;
import dev.pauseline.model.stats.MemoryPart;
import dev.pauseline.model.stats.ProcessMemory;
import dev.pauseline.model.stats.Quantity;
import dev.pauseline.model.text.Units;
import dev.pauseline.model.text.Wording;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A part of the process beyond the heap grows without a sign of stopping. */
final class NativeGrowthRule extends Rule {
    /** Less than this is too short to ship a fix. */
    private static final double CRITICAL_SECONDS = 600;
    /** Until then, an application may still be loading classes and filling its pools. */
    private static final double YOUNG_JVM_SECONDS = 300;

    private final Footprint process = evidence.footprint();

    NativeGrowthRule(Evidence evidence) {
        super(evidence, Scope.JVM);
    }

    @Override
    List<Need> needsToPass() {
        return List.of(
                new Need(
                        "the resident size, from an attach, a recording of JDK 21 or later, or an overlay of the container's memory",
                        any -> process.sight() != Footprint.Sight.BLIND),
                new Need(
                        "a longer run, since the heap's first use still raises the resident size",
                        any -> process.sight() == Footprint.Sight.CLEAR));
    }

    @Override
    @Nullable
    Symptom find() {
        if (process.growing().isEmpty()) {
            return null;
        }
        GrowingPart first = process.growing().get(0);
        String gist = grows(first)
                + process.ceiling()
                        .filter(ceiling -> ceiling.part().isPresent() || !MemoryLimitRule.isAtTheLimit(process))
                        .map(ceiling -> ", and " + reached(ceiling, first))
                        .orElse("");
        StringBuilder text =
                new StringBuilder(Wording.capitalised(gist) + ". " + extent(first) + meaning(first.part()));
        process.growing().stream()
                .skip(1)
                .forEach(other -> text.append(" Besides, ").append(grows(other)).append('.'));
        boolean soon = process.ceiling()
                .filter(ceiling -> ceiling.secondsLeft() < CRITICAL_SECONDS)
                .isPresent();
        if (!soon && timeline.axis().kind() == TimeAxis.Kind.UPTIME && time.range.to() < YOUNG_JVM_SECONDS) {
            text.append(" So soon after the start, it may yet level off.");
        }
        Measurement rate = first.part() == MemoryPart.THREADS
                ? new Measurement("New threads a minute", 60 * first.threadsPerSecond(), 0, Quantity.COUNT)
                : new Measurement("Growth", first.bytesPerSecond(), 0, Quantity.BYTES_PER_SECOND);
        TimeRange range = new TimeRange(first.range().from(), time.range.to());
        return new Symptom(soon ? Severity.CRITICAL : Severity.WARNING, text.toString(), rate, Episode.of(range, 1))
                .withGist(gist)
                .inLane(first.part() == MemoryPart.THREADS ? "threads" : Trouble.NATIVE_MEMORY_GROWTH.laneId())
                .asVariant(first.part() == MemoryPart.CLASSES ? Variant.CLASSES_GROWING : Variant.PLAIN)
                .advising(advice -> {
                    PartRemedies.suggest(first.part(), evidence, advice);
                    if (process.ceiling().isEmpty() && first.bytesPerSecond() > 0) {
                        advice.say(
                                "To see how long is left, give the container's limit under Assumptions, or with --memory-limit");
                    }
                });
    }

    private static String grows(GrowingPart growing) {
        String subject = switch (growing.part()) {
            case THREADS -> "threads grow";
            case DIRECT -> "direct buffers grow";
            case CLASSES -> "class metadata grows";
            case MALLOC -> "native memory from malloc grows";
            case ALLOCATOR -> "memory that the C library keeps grows";
            case GC -> "the collector's own memory grows";
            case JVM, CODE -> "the JVM's own native memory grows";
            case UNEXPLAINED, HEAP -> "memory beyond the heap grows";
        };
        if (growing.part() != MemoryPart.THREADS) {
            return subject + " by " + Wording.growth(growing.bytesPerSecond());
        }
        double perMinute = 60 * growing.threadsPerSecond();
        return subject + " by "
                + (perMinute >= 1 ? Units.count(perMinute) + " a minute" : Units.count(60 * perMinute) + " an hour");
    }

    private static String reached(Footprint.Ceiling ceiling, GrowingPart first) {
        String limit = "the " + Units.bytes(ceiling.bytes()) + " limit"
                + ceiling.part()
                        .filter(part -> part != first.part())
                        .map(part -> " on " + Wording.asClause(part.label()))
                        .orElse("");
        return limit
                + (ceiling.secondsLeft() < 1
                        ? " is reached"
                        : " is reached in " + Wording.roughly(ceiling.secondsLeft()));
    }

    private String extent(GrowingPart growing) {
        String lasting =
                "That has gone on for " + Units.duration(growing.range().length());
        return switch (growing.part()) {
            case THREADS -> lasting + ", and there are now " + Units.count(process.threadCount()) + ".";
            case UNEXPLAINED -> lasting + ", and " + Units.bytes(process.residentBytes()) + " are now resident.";
            default -> lasting + ", to " + Units.bytes(process.parts().getOrDefault(growing.part(), Double.NaN)) + ".";
        };
    }

    private String meaning(MemoryPart part) {
        ProcessMemory memory = ProcessMemory.of(timeline);
        if (part == MemoryPart.UNEXPLAINED) {
            return memory.has(ProcessMemoryField.MALLOC_OUTSTANDING)
                    ? " It is neither the JVM's nor malloc's, so native code maps it itself."
                    : " The heap cannot explain it. This source does not show malloc, the usual cause, or mapped files.";
        }
        return part == MemoryPart.MALLOC && !memory.has(ProcessMemoryField.DIRECT)
                ? " This source counts direct buffers with it."
                : "";
    }
}
