package dev.pauseline.benchmarks;

import dev.pauseline.benchmarks.Trial.Run;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.ToDoubleFunction;

/** Pairs of trials to set against each other once they have run. */
final class Ratios {
    private record Pair(String title, Trial trial, Trial against, ToDoubleFunction<Run> figure) {}

    private final List<Pair> pairs = new ArrayList<>();

    void ofTime(String title, Trial trial, Trial against) {
        pairs.add(new Pair(title, trial, against, Run::seconds));
    }

    void ofCpu(String title, Trial trial, Trial against) {
        pairs.add(new Pair(title + ", in CPU time", trial, against, Run::cpuSeconds));
    }

    @Override
    public String toString() {
        StringBuilder lines = new StringBuilder();
        for (Pair pair : pairs) {
            double ratio = pair.trial.median(pair.figure) / pair.against.median(pair.figure);
            lines.append(String.format(
                    Locale.ROOT,
                    "%s (%s): %.2fx%n",
                    pair.title,
                    pair.trial.log().title(),
                    ratio));
        }
        return lines.toString();
    }
}
