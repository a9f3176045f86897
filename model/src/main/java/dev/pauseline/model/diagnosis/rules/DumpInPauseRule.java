package dev.pauseline.model.diagnosis.rules;

import dev.pauseline.model.EventKind;
import dev.pauseline.model.Events;
import dev.pauseline.model.diagnosis.evidence.Evidence;
import dev.pauseline.model.diagnosis.evidence.Flag;
import dev.pauseline.model.diagnosis.evidence.Occurrences;
import dev.pauseline.model.findings.Measurement;
import dev.pauseline.model.phases.PhaseType;
import dev.pauseline.model.stats.Quantity;
import dev.pauseline.model.store.Rows;
import dev.pauseline.model.text.Units;
import dev.pauseline.model.text.Wording;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A flag makes the JVM write a heap dump  inside each full collection. */
final class DumpInPauseRule extends Rule {
    /** The start of the phase's name, and the flag that asks for it. */
    private static final Map<String, Flag> PHASES = Map.of(
            "Heap Dump (before", Flag.HEAP_DUMP_BEFORE_FULL_GC, "Heap Dump (after", Flag.HEAP_DUMP_AFTER_FULL_GC);

    DumpInPauseRule(Evidence evidence) {
        super(evidence, Scope.JVM_COLLECTIONS);
    }

    /** Hardly any run has the flags, so one without them has not passed anything. */
    @Override
    boolean applies() {
        return !flags().isEmpty();
    }

    private List<Flag> flags() {
        return pauses.phaseTypes().stream()
                .flatMap(type -> flagOf(type).stream())
                .distinct()
                .toList();
    }

    private static Optional<Flag> flagOf(PhaseType type) {
        return PHASES.entrySet().stream()
                .filter(phase -> type.name().startsWith(phase.getKey()))
                .map(Map.Entry::getValue)
                .findFirst();
    }

    /** The time that a pause spent on writing dumps. */
    static double secondsDumping(Events pauses, int row) {
        Rows tree = pauses.phaseRows(row);
        return pauses.kind(row) != EventKind.FULL
                ? 0
                : IntStream.range(tree.from(), tree.to())
                        .filter(phase -> flagOf(pauses.phases().type(phase)).isPresent())
                        .mapToDouble(pauses.phases()::value)
                        .sum();
    }

    @Override
    @Nullable
    Symptom find() {
        Occurrences dumps = occurrences();
        for (int row : census.rows(EventKind.FULL)) {
            double seconds = secondsDumping(pauses, row);
            if (seconds > 0) {
                dumps.addPause(row, seconds);
            }
        }
        if (dumps.isEmpty()) {
            return null;
        }
        String names = Wording.list(flags().stream().map(Flag::jvmName).toList());
        String took = Units.duration(dumps.worstScore()) + " of a full collection of "
                + Units.duration(pauses.duration(dumps.worstRow()));
        String text = "Because of " + names + ", the JVM wrote a heap dump in "
                + Units.count(dumps.count(), "full collection") + ", with the application stopped. That took "
                + (dumps.count() == 1 ? "" : "up to ") + took + ".";
        Measurement longest = new Measurement("Longest dump", dumps.worstScore(), 0, Quantity.SECONDS);
        return new Symptom(warningIf(cost.hurt(dumps)), text, longest, dumps.episode())
                .withGist("the heap dump that " + names + " writes took " + took)
                .advising(advice -> flags().forEach(flag ->
                        advice.set("Once you have the dump that you wanted, turn it off", flag, false)));
    }
}
