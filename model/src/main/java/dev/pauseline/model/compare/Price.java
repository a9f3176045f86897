package dev.pauseline.model.compare;

import dev.pauseline.model.text.Units;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;

/** Says what a run takes in memory and CPU, beside the thriftiest of its rivals. */
final class Price {
    /** Serial and Parallel leave one survivor space out of the size that they log. */
    private static final double ALIKE_RATIO = 1.15;

    private Price() {}

    static String of(Contender pick, List<Contender> rivals) {
        return "Its price in memory: " + memory(pick, rivals) + ". In CPU: " + cpu(pick, rivals) + ".";
    }

    /** The whole process where the inputs give it, since collectors differ in what they need beside the heap. */
    private static String memory(Contender pick, List<Contender> rivals) {
        ToDoubleFunction<ComparedRun> resident = ComparedRun::peakResidentBytes;
        boolean byProcess = resident.applyAsDouble(pick.run()) > 0
                && least(rivals, resident).isPresent();
        ToDoubleFunction<ComparedRun> size = byProcess ? resident : run -> run.value(Figure.CAPACITY);
        if (Double.isNaN(size.applyAsDouble(pick.run()))) {
            return "not in its input";
        }
        double own = size.applyAsDouble(pick.run());
        return (byProcess ? "a process of " : "a heap of ")
                + Units.bytes(own)
                + least(rivals, size)
                        .map(rival -> {
                            double theirs = size.applyAsDouble(rival.run());
                            return own > ALIKE_RATIO * theirs
                                    ? ", against " + Units.bytes(theirs) + " for " + rival.name()
                                    : ", and no other run had much less";
                        })
                        .orElse("");
    }

    private static String cpu(Contender pick, List<Contender> rivals) {
        ToDoubleFunction<ComparedRun> cpu = run -> run.value(Figure.GC_CPU);
        return cpuOf(pick.run())
                + least(
                                rivals.stream()
                                        .filter(rival -> rival.run().hasAllGcCpu())
                                        .toList(),
                                cpu)
                        .or(() -> least(rivals, cpu))
                        .map(rival -> "; " + rival.name() + " takes " + Units.duration(cpu.applyAsDouble(rival.run()))
                                + " a minute" + (rival.run().hasAllGcCpu() ? " in all" : " in its pauses alone"))
                        .orElse("");
    }

    private static String cpuOf(ComparedRun run) {
        double seconds = run.value(Figure.GC_CPU);
        if (run.hasAllGcCpu()) {
            return Units.duration(seconds) + " a minute";
        }
        double concurrent = run.value(Figure.CONCURRENT);
        String cycles = concurrent > 0
                ? "concurrent cycles for " + Units.percent(concurrent) + " of the time"
                : "concurrent work";
        String unmeasured = cycles + ", whose CPU time is not in its input";
        if (!Double.isNaN(seconds)) {
            return Units.duration(seconds) + " a minute in pauses, and " + unmeasured;
        }
        return concurrent > 0 ? unmeasured : "not in its input";
    }

    private static Optional<Contender> least(List<Contender> among, ToDoubleFunction<ComparedRun> cost) {
        return among.stream()
                .filter(each -> cost.applyAsDouble(each.run()) > 0)
                .min(Comparator.comparingDouble(each -> cost.applyAsDouble(each.run())));
    }
}
