package dev.pauseline.parsers.formats.jfr;

import dev.pauseline.model.PhaseUnit;
import dev.pauseline.model.build.EventDraft;
import dev.pauseline.model.build.PhaseDraft;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Deque;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Nests the steps of a pause by which runs inside which, and adds up those that repeat. */
final class PhaseTree {
    private record Key(String name, boolean wall) {}

    private record Open(Span span, PhaseTree node) {}

    private final Map<Key, PhaseTree> children = new LinkedHashMap<>();

    /** By worker, with NaN for one that took no part; a single value for wall time. */
    private double[] seconds = new double[0];

    private PhaseTree() {}

    static void addTo(EventDraft pause, List<Step> steps) {
        List<Step> ordered = new ArrayList<>(steps);
        ordered.sort(Comparator.comparing(Step::span, Span.OUTER_FIRST));
        PhaseTree root = new PhaseTree();
        Deque<Open> wall = new ArrayDeque<>();
        Map<Integer, Deque<Open>> byWorker = new HashMap<>();
        for (Step step : ordered) {
            Deque<Open> own = step.isWall() ? wall : byWorker.computeIfAbsent(step.worker(), id -> new ArrayDeque<>());
            while (!own.isEmpty() && !own.getFirst().span().contains(step.span())) {
                own.pop();
            }
            PhaseTree parent =
                    own.isEmpty() ? enclosing(step, wall, root) : own.getFirst().node();
            PhaseTree node =
                    parent.children.computeIfAbsent(new Key(step.name(), step.isWall()), key -> new PhaseTree());
            node.add(step.isWall() ? 0 : step.worker(), step.span().seconds());
            own.push(new Open(step.span(), node));
        }
        root.flatten(0, pause);
        if (!byWorker.isEmpty()) {
            pause.workers = byWorker.size();
        }
    }

    private static PhaseTree enclosing(Step step, Deque<Open> wall, PhaseTree root) {
        for (Open open : wall) {
            if (open.span().contains(step.span())) {
                return open.node();
            }
        }
        return root;
    }

    private void add(int index, double value) {
        int known = seconds.length;
        if (index >= known) {
            seconds = Arrays.copyOf(seconds, index + 1);
            Arrays.fill(seconds, known, seconds.length, Double.NaN);
        }
        seconds[index] = Double.isNaN(seconds[index]) ? value : seconds[index] + value;
    }

    private void flatten(int depth, EventDraft pause) {
        children.forEach((key, child) -> {
            if (key.wall()) {
                pause.addPhase(depth, key.name(), PhaseUnit.WALL_TIME, child.seconds[0]);
            } else {
                DoubleSummaryStatistics workers =
                        Arrays.stream(child.seconds).filter(Double::isFinite).summaryStatistics();
                PhaseDraft phase = pause.addPhase(depth, key.name(), PhaseUnit.WORKER_TIME, workers.getAverage());
                phase.min = workers.getMin();
                phase.max = workers.getMax();
                phase.workers = (double) workers.getCount();
                phase.perWorker = child.seconds;
            }
            child.flatten(depth + 1, pause);
        });
    }
}
