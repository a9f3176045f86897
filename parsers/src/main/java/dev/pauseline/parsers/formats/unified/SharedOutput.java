package dev.pauseline.parsers.formats.unified;

import dev.pauseline.parsers.spi.Line;
import dev.pauseline.parsers.spi.Runs;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Sorts the lines of JVMs that write to one stream without naming their process, as a parent and its children do.
 *
 * <p>Start-up lines after the first collection announce a newcomer, which becomes a run with its own first collection.
 * From then on each line goes to the JVM that it fits best. The older JVM may well have exited, so it gets a line only
 * if the line clearly fits it better.
 */
final class SharedOutput {
    private static final int MAX_JVMS = 8;
    private static final double SLACK_SECONDS = ProcessOutput.USUAL_DISORDER_SECONDS;

    private static final double SAME_START_SECONDS = 1;

    // What other evidence weighs against a misfit of GC ids.
    private static final double NAMED = -2;
    private static final double MAY_HAVE_EXITED = 0.5;
    private static final double BEHIND_THE_OTHERS = 1.25;

    private final Runs runs;

    /** Oldest first, with the newcomer last. */
    private final List<KnownJvm> jvms = new ArrayList<>();

    private KnownJvm current;
    private @Nullable KnownJvm newcomer;
    private final KeptLines newcomersLines = new KeptLines();
    private boolean collectedSinceNewcomer;

    /** Lines without a GC id that fit several JVMs. The next line with an id settles them. */
    private final KeptLines undecided = new KeptLines();

    /** The time of the latest line, in seconds after the start of the first JVM. */
    private double now;

    SharedOutput(Runs runs) {
        this.runs = runs;
        current = new KnownJvm(runs);
        jvms.add(current);
    }

    /** Takes a line whose prefix begins at {@code from} and has been read. */
    void read(Line line, int from, Prefix prefix) {
        if (current.output.isInDoubt() || (jvms.size() == 1 && prefix.hasGcId() && Double.isNaN(prefix.loneId()))) {
            if (prefix.gcId() > current.output.highestGcId()) {
                current.note(line, prefix);
            }
            current.output.read(line, from, prefix);
        } else if (prefix.hasGcId()) {
            readCollection(line, from, prefix);
        } else if (Header.opensRun(line)) {
            settleUndecided(null, Double.NaN);
            give(starter(line, prefix), line, from, prefix);
        } else {
            readOther(line, from, prefix);
        }
    }

    /** Whether a line could be the next of one of the JVMs. */
    boolean isInSequence(Line line, Prefix prefix) {
        if (current.output.isInDoubt() || (!prefix.hasGcId() && Header.opensRun(line))) {
            return true;
        }
        return jvms.stream()
                .anyMatch(jvm -> jvm.misfit(line, prefix) < KnownJvm.WORST_MISFIT
                        && !(jvm.secondsBetweenStarts(line, prefix) > SAME_START_SECONDS));
    }

    void resume() {
        current.output.resume();
    }

    void settle() {
        jvms.forEach(jvm -> jvm.output.settle());
    }

    void finish() {
        settleUndecided(null, Double.NaN);
        dismissNewcomer();
        jvms.forEach(jvm -> jvm.output.finish());
    }

    private void readCollection(Line line, int from, Prefix prefix) {
        KnownJvm owner = bestFit(line, prefix);
        if (owner == null && jvms.stream().allMatch(jvm -> jvm.isRuledOutById(line, prefix))) {
            owner = add(prefix);
        }
        settleUndecided(owner, prefix.stamps().uptime());
        if (owner == null) {
            // Lost lines, or a restart that the process's own output will find.
            dismissNewcomer();
            owner = jvms.stream()
                    .filter(jvm -> jvm.isNamedBy(line, prefix))
                    .findFirst()
                    .orElse(current);
        }
        if (owner == newcomer) {
            admitNewcomer();
        }
        collectedSinceNewcomer = true;
        give(owner, line, from, prefix);
    }

    private @Nullable KnownJvm bestFit(Line line, Prefix prefix) {
        KnownJvm best = null;
        double least = KnownJvm.NEVER;
        for (KnownJvm jvm : jvms) {
            double misfit = jvm.misfit(line, prefix);
            if (misfit > KnownJvm.WORST_MISFIT) {
                continue;
            } else if (jvms.size() > 1 && jvm.isNamedBy(line, prefix)) {
                misfit += NAMED;
            }
            if (jvm != youngest()) {
                misfit += (jvm.hasResumed ? 0 : MAY_HAVE_EXITED) + (keepsPace(jvm, prefix) ? 0 : BEHIND_THE_OTHERS);
            }
            if (misfit < least) {
                least = misfit;
                best = jvm;
            }
        }
        return best;
    }

    /** While a younger JVM ran, an older one's uptime must have risen as much. */
    private boolean keepsPace(KnownJvm jvm, Prefix prefix) {
        return jvm.offset + prefix.stamps().uptime() >= now - SLACK_SECONDS;
    }

    private void readOther(Line line, int from, Prefix prefix) {
        if (jvms.size() == 1 && !current.isRuledOutById(line, prefix)) {
            give(current, line, from, prefix);
            return;
        }
        List<KnownJvm> owners = possibleOwners(line, prefix);
        if (owners.size() > 1 || !undecided.isEmpty()) {
            undecided.add(line, from);
            if (undecided.isFull()) {
                settleUndecided(null, Double.NaN);
            }
        } else if (owners.isEmpty() && jvms.stream().allMatch(jvm -> jvm.isRuledOutById(line, prefix))) {
            give(add(prefix), line, from, prefix);
        } else {
            give(owners.isEmpty() ? current : owners.get(0), line, from, prefix);
        }
    }

    /** Of a line without a GC id; oldest first. */
    private List<KnownJvm> possibleOwners(Line line, Prefix prefix) {
        List<KnownJvm> owners = new ArrayList<>();
        for (KnownJvm jvm : jvms) {
            if (jvm.misfit(line, prefix) == 0) {
                owners.add(jvm);
            }
        }
        for (int i = owners.size() - 1; i >= 0; i--) {
            if (owners.get(i).isNamedBy(line, prefix)) {
                return List.of(owners.get(i));
            }
        }
        if (Double.isNaN(prefix.stamps().uptime())) {
            return owners.contains(current) ? List.of(current) : List.of();
        }
        KnownJvm last = owners.isEmpty() ? null : owners.get(owners.size() - 1);
        owners.removeIf(jvm -> jvm != last && !keepsPace(jvm, prefix));
        return owners;
    }

    /** The next line, if one came and its owner is known, has this uptime. */
    private void settleUndecided(@Nullable KnownJvm next, double nextUptime) {
        undecided.release((line, from, prefix) -> {
            List<KnownJvm> owners = new ArrayList<>(possibleOwners(line, prefix));
            boolean pastNext = prefix.stamps().uptime() > nextUptime + SLACK_SECONDS;
            if (pastNext) {
                owners.remove(next);
            }
            KnownJvm owner = next != null && owners.contains(next)
                    ? next
                    : owners.stream()
                            .filter(jvm -> jvm.hasResumed)
                            .findFirst()
                            .orElse(owners.isEmpty() ? current : owners.get(owners.size() - 1));
            give(owner, line, from, prefix);
        });
    }

    /** The JVM that a start-up line is of. */
    private KnownJvm starter(Line line, Prefix prefix) {
        if (jvms.stream().allMatch(jvm -> jvm.isRuledOutById(line, prefix))) {
            return add(prefix);
        }
        if (collectedSinceNewcomer && !(prefix.stamps().uptime() >= youngest().lastUptime())) {
            dismissNewcomer();
        }
        if (newcomer != null) {
            return newcomer;
        }
        KnownJvm known = jvms.stream()
                .filter(jvm -> jvm.isNamedBy(line, prefix))
                .reduce((older, younger) -> younger)
                .orElse(current);
        double uptime = prefix.stamps().uptime();
        if (known.output.highestGcId() < 0
                || (uptime > StartUps.LONGEST_START_UP_SECONDS && known.misfit(line, prefix) == 0)) {
            return known;
        }
        KnownJvm announced = add(prefix);
        newcomer = announced;
        collectedSinceNewcomer = false;
        return announced;
    }

    private KnownJvm add(Prefix prefix) {
        dismissNewcomer();
        if (jvms.size() == MAX_JVMS) {
            KnownJvm idle = jvms.stream()
                    .filter(jvm -> !jvm.hasResumed && jvm != current)
                    .findFirst()
                    .orElse(jvms.get(jvms.get(1) == current ? 2 : 1));
            idle.output.finish();
            jvms.remove(idle);
        }
        KnownJvm jvm = new KnownJvm(runs);
        now = current.offset + current.lastUptime();
        jvm.offset = now - prefix.stamps().uptime();
        jvms.add(jvm);
        return jvm;
    }

    private void give(KnownJvm owner, Line line, int from, Prefix prefix) {
        boolean older = jvms.indexOf(owner) < jvms.indexOf(current);
        double uptime = prefix.stamps().uptime();
        if (uptime >= 0 && jvms.size() > 1) {
            owner.offset = owner == current || older ? owner.offset : Math.max(owner.offset, now - uptime);
            now = owner.offset + uptime;
        }
        owner.hasResumed |= older;
        if (owner != current) {
            current = owner;
            resume();
        }
        owner.note(line, prefix);
        if (owner != newcomer) {
            owner.output.read(line, from, prefix);
            return;
        }
        newcomersLines.add(line, from);
        if (newcomersLines.isFull()) {
            admitNewcomer();
        }
    }

    private void admitNewcomer() {
        newcomer = null;
        newcomersLines.release(youngest().output::read);
    }

    /**
     * The newcomer has had no collection. If another JVM has gone on, it was a short-lived child or a repeated header.
     * Otherwise it may be a restart, which is for the output before it to judge.
     */
    private void dismissNewcomer() {
        if (newcomer == null) {
            return;
        }
        jvms.remove(newcomer);
        current = current == newcomer ? youngest() : current;
        newcomer = null;
        ProcessOutput output = current.output;
        newcomersLines.release(collectedSinceNewcomer ? (line, from, prefix) -> output.passOver() : output::read);
    }

    private KnownJvm youngest() {
        return jvms.get(jvms.size() - 1);
    }
}
