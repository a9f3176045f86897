package dev.pauseline.model.diagnosis.evidence;

import dev.pauseline.model.EventKind;
import dev.pauseline.model.series.RemsetField;
import dev.pauseline.model.series.RemsetField.Measure;
import dev.pauseline.model.series.RemsetField.RegionType;
import dev.pauseline.model.stats.RemsetWork;
import dev.pauseline.model.stats.RemsetWork.Pause;
import dev.pauseline.model.stats.Remsets;
import dev.pauseline.model.stats.RunStatistics;
import dev.pauseline.model.store.Percentiles;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The pauses in which G1's remembered sets were costly, and which cards the time went to. */
public final class RemsetCost {
    /** Of a pause. G1 itself aims to spend a tenth of its goal on updating them. */
    public static final double COSTLY_PERCENT = 30;

    /** Less than this is not worth anyone's time, whatever share of a pause it is. */
    public static final double LEAST_SECONDS = 0.002;

    private static final double SPARSE_ROOTS_PER_CARD = 1.25;

    /** A pause scans the cards that are not yet in any set, and the sets of the regions that it collects. No others. */
    public enum Source {
        PENDING_CARDS,
        YOUNG_SETS,
        OLD_SETS
    }

    /** The type of region whose sets hold most of the occupied cards, and the mean number of those in all sets. */
    public record Holder(RegionType type, double percent, double allCards) {}

    private final Remsets remsets;
    private final RemsetWork work;
    private final boolean updatesInPause;
    private final List<Pause> costly;

    RemsetCost(RunStatistics statistics) {
        remsets = statistics.remsets();
        work = new RemsetWork(statistics.timeline());
        updatesInPause = work.updatesInPause();
        costly = remsets.pauses().stream()
                .filter(pause -> pause.seconds() >= LEAST_SECONDS
                        && 100 * pause.seconds() >= COSTLY_PERCENT * pause.pauseSeconds())
                .toList();
    }

    public List<Pause> costlyPauses() {
        return costly;
    }

    /** Whether any pause of the run has its scanning logged. */
    public boolean isLogged() {
        return work.hasScanning();
    }

    /** The two kinds of work, in the words of this JDK's log. */
    public String nameOf(boolean merging) {
        return !merging ? "scanning" : updatesInPause ? "updating" : "merging";
    }

    /** From JDK 14 a pause queues each card again that points to a region with a set, as a humongous one has. */
    public boolean requeuesHumongousCards() {
        return !updatesInPause && source().equals(Optional.of(Source.PENDING_CARDS)) && isHeldBy(RegionType.HUMONGOUS);
    }

    /** Why the costly pauses were so, in a sentence or two. None if that is not known. */
    public List<String> causes() {
        List<String> causes = new ArrayList<>();
        source().ifPresent(source -> {
            causes.add("Most of that work is for "
                    + switch (source) {
                        case PENDING_CARDS ->
                            "cards that the application dirtied in old objects, and that concurrent refinement left to the pause.";
                        case YOUNG_SETS -> "references from old objects to young ones, which every pause has to find.";
                        case OLD_SETS -> "references into the old regions that mixed pauses collect.";
                    });
            if (source != Source.PENDING_CARDS && wasCoarsened()) {
                causes.add(
                        "Some sets overflowed and were coarsened, so whole regions are scanned in place of their cards.");
            } else if (requeuesHumongousCards()) {
                causes.add("Each pause queues those that point to humongous objects again.");
            } else if (source != Source.OLD_SETS && isHeldBy(RegionType.OLD)) {
                causes.add("The sets of old regions cost only the mixed pauses that collect them.");
            }
        });
        return causes;
    }

    private boolean isHeldBy(RegionType type) {
        return holder().map(Holder::type).equals(Optional.of(type));
    }

    /** What most of the time in the costly pauses went to. Empty if the log does not count the cards. */
    public Optional<Source> source() {
        double pending = meanPendingSeconds();
        if (Double.isNaN(pending)) {
            return Optional.empty();
        }
        // A mixed pause collects the young regions too, so only what it takes beyond a young one is for old regions.
        double usualYoung = new Percentiles(remsets.pauses().stream()
                        .filter(pause -> pause.kind() != EventKind.MIXED)
                        .mapToDouble(this::setSeconds)
                        .filter(Double::isFinite)
                        .toArray())
                .at(50)
                .orElse(0);
        double old = costly.stream()
                .mapToDouble(pause -> pause.kind() == EventKind.MIXED ? Math.max(0, setSeconds(pause) - usualYoung) : 0)
                .average()
                .orElse(0);
        double young = costly.stream().mapToDouble(this::setSeconds).average().orElse(0) - old;
        return Optional.of(
                pending >= Math.max(young, old)
                        ? Source.PENDING_CARDS
                        : old > young ? Source.OLD_SETS : Source.YOUNG_SETS);
    }

    /** In a costly pause, the time that concurrent refinement could have taken over; NaN if unknown. */
    public double meanPendingSeconds() {
        return costly.stream().mapToDouble(this::pendingSeconds).average().orElse(Double.NaN);
    }

    private double setSeconds(Pause pause) {
        return pause.seconds() - pendingSeconds(pause);
    }

    /**
     * From JDK 14 all cards are scanned together, and G1's own policy divides the time by their numbers. A pending card
     * that points into the collected regions would be scanned even if it had been refined.
     */
    private double pendingSeconds(Pause pause) {
        if (updatesInPause) {
            return Math.min(pause.seconds(), pause.mergeSeconds());
        }
        double inVain = pause.scannedCards() - (Double.isNaN(pause.foundRoots()) ? 0 : pause.foundRoots());
        return pause.seconds()
                * Math.max(0, Math.min(pause.pendingCards(), inVain))
                / Math.max(1, pause.scannedCards());
    }

    /** Whether the scan found about one reference in a card. Where it finds more, smaller cards are only more cards. */
    public boolean isSparse() {
        return costly.stream().mapToDouble(Pause::foundRoots).sum()
                < SPARSE_ROOTS_PER_CARD
                        * costly.stream().mapToDouble(Pause::scannedCards).sum();
    }

    /** Whether a set overflowed, and names whole regions in place of their cards. */
    public boolean wasCoarsened() {
        return costly.stream().anyMatch(pause -> pause.coarseRegions() > 0)
                || Stream.of(RemsetField.BEFORE_GC, RemsetField.AFTER_GC, RemsetField.CUMULATIVE)
                        .anyMatch(moment -> remsets.summarised(moment, RemsetField.COARSENINGS)
                                        .max()
                                > 0);
    }

    /** By the summaries from before collections, when the young sets are full; failing those, by any. */
    public Optional<Holder> holder() {
        return Stream.of(RemsetField.BEFORE_GC, RemsetField.AFTER_GC, RemsetField.CUMULATIVE)
                .filter(moment -> remsets.held(moment, Measure.OCCUPIED_CARDS).total() > 0)
                .findFirst()
                .flatMap(moment -> Stream.of(RegionType.YOUNG, RegionType.OLD, RegionType.HUMONGOUS)
                        .map(type -> holder(moment, type))
                        .filter(holder -> holder.percent() > 0)
                        .max(Comparator.comparingDouble(Holder::percent)));
    }

    private Holder holder(String moment, RegionType type) {
        double all = remsets.held(moment, Measure.OCCUPIED_CARDS).mean();
        return new Holder(
                type, 100 * remsets.held(moment, type, Measure.OCCUPIED_CARDS).mean() / all, all);
    }
}
