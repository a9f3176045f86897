package dev.pauseline.model.heapgraph;

/**
 * Finds immediate dominators by Lengauer and Tarjan's simple method. Semi-NCA would be shorter, but takes quadratic time
 * on a queue whose elements are in a map too. All is in the numbers of the search, whose arrays it uses up.
 */
final class LengauerTarjan {
    private final DepthFirstSearch search;
    private final Ints ancestors;
    private final Ints semidominators;
    private final Ints labels;
    private final Ints buckets;

    /** While a number waits in a bucket, this holds the next one there. */
    private final Ints dominators;

    private LengauerTarjan(DepthFirstSearch search, Workspace workspace) {
        this.search = search;
        ancestors = search.parents;
        semidominators = search.earliest;
        labels = workspace.perObject();
        buckets = workspace.perObject();
        dominators = workspace.perObject();
    }

    static Ints dominators(DepthFirstSearch search, Workspace workspace) {
        LengauerTarjan run = new LengauerTarjan(search, workspace);
        for (int number = search.count(); number > 0; number--) {
            workspace.step();
            run.emptyBucket(number);
            run.findSemidominator(number);
        }
        for (int number = 1; number <= search.count(); number++) {
            int dominator = run.dominators.get(number);
            if (dominator != run.semidominators.get(number)) {
                run.dominators.set(number, run.dominators.get(dominator));
            }
        }
        workspace.release(run.ancestors, run.semidominators, run.labels, run.buckets, search.firstSources);
        return run.dominators;
    }

    private void emptyBucket(int number) {
        for (int waiting = buckets.get(number); waiting != 0; ) {
            int next = dominators.get(waiting);
            int least = leastAbove(waiting, number);
            dominators.set(waiting, semidominators.get(least) < number ? least : number);
            waiting = next;
        }
    }

    private void findSemidominator(int number) {
        int semi = semidominators.get(number);
        int end = search.firstSources.get(number + 1);
        for (int i = search.firstSources.get(number); i < end; i++) {
            semi = Math.min(semi, semidominators.get(leastAbove(search.laterSources.get(i), number)));
        }
        semidominators.set(number, semi);
        labels.set(number, number);
        if (semi == 0 || semi == ancestors.get(number)) {
            dominators.set(number, semi);
        } else {
            dominators.set(number, buckets.get(semi));
            buckets.set(semi, number);
        }
    }

    /**
     * The number with the least semidominator on the way up, among those after {@code current}. The way may be millions
     * long, so its links are turned around on the way up in place of a stack, and shortened on the way down.
     */
    private int leastAbove(int start, int current) {
        int at = start;
        int below = 0;
        for (int up = ancestors.get(at); up > current; up = ancestors.get(at)) {
            ancestors.set(at, below);
            below = at;
            at = up;
        }
        while (below != 0) {
            int next = ancestors.get(below);
            if (semidominators.get(labels.get(at)) < semidominators.get(labels.get(below))) {
                labels.set(below, labels.get(at));
            }
            ancestors.set(below, ancestors.get(at));
            at = below;
            below = next;
        }
        return labels.get(start);
    }
}
