package dev.pauseline.parsers.formats.jfr;

import dev.pauseline.model.build.EventDraft;
import dev.pauseline.model.build.PhaseDraft;
import dev.pauseline.model.phases.PhaseUnit;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Nests the steps of a pause by which runs inside which, and adds up those that repeat. */
final class PhaseTree {
    private record Open(Span span, PhaseTree node) {}

    private final String name;
    private final boolean wall;
    private final List<PhaseTree> children = new ArrayList<>();

    /** By worker, with NaN for one that took no part; a single value for wall time. */
    private double[] seconds = {Double.NaN};

    private PhaseTree(String name, boolean wall) {
        this.name = name;
        this.wall = wall;
    }

    static void addTo(EventDraft pause, List<Step> steps) {
        List<Step> ordered = new ArrayList<>(steps);
        ordered.sort(Step.OUTER_FIRST);
        PhaseTree root = new PhaseTree("", true);
        Deque<Open> wall = new ArrayDeque<>();
        Map<Integer, Deque<Open>> byWorker = new HashMap<>();
        for (Step step : ordered) {
            Deque<Open> own = step.isWall() ? wall : byWorker.computeIfAbsent(step.worker(), id -> new ArrayDeque<>());
            while (!own.isEmpty() && !own.getFirst().span().contains(step.span())) {
                own.pop();
            }
            PhaseTree parent =
                    own.isEmpty() ? enclosing(step, wall, root) : own.getFirst().node();
            PhaseTree node = parent.childFor(step);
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

    private PhaseTree childFor(Step step) {
        // From the end, since the workers take a step at much the same time.
        for (int i = children.size() - 1; i >= 0; i--) {
            PhaseTree child = children.get(i);
            if (child.wall == step.isWall() && child.name.equals(step.name())) {
                return child;
            }
        }
        PhaseTree child = new PhaseTree(step.name(), step.isWall());
        children.add(child);
        return child;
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
        for (int i = 0; i < children.size(); i++) {
            children.get(i).addRow(depth, pause);
            children.get(i).flatten(depth + 1, pause);
        }
    }

    private void addRow(int depth, EventDraft pause) {
        if (wall) {
            pause.addPhase(depth, name, PhaseUnit.WALL_TIME, seconds[0]);
            return;
        }
        DoubleSummaryStatistics workers = new DoubleSummaryStatistics();
        for (double value : seconds) {
            if (Double.isFinite(value)) {
                workers.accept(value);
            }
        }
        PhaseDraft phase = pause.addPhase(depth, name, PhaseUnit.WORKER_TIME, workers.getAverage());
        phase.min = workers.getMin();
        phase.max = workers.getMax();
        phase.workers = (double) workers.getCount();
        phase.perWorker = seconds;
    }
}
