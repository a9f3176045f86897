package dev.pauseline.app.report;

import dev.pauseline.model.diagnosis.Health;
import dev.pauseline.model.findings.Severity;
import dev.pauseline.model.heapgraph.HeapThread;
import dev.pauseline.model.heapgraph.holders.DumpAnalysis;
import dev.pauseline.model.heapgraph.holders.DumpComparison;
import dev.pauseline.model.heapgraph.holders.HeapDump;
import dev.pauseline.model.heapgraph.holders.Holder;
import dev.pauseline.model.heapgraph.holders.HolderGrowth;
import dev.pauseline.model.heapgraph.holders.Holding;
import dev.pauseline.model.text.Units;
import dev.pauseline.model.text.Wording;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;

/** What is said of a heap dump. */
public record DumpReport(HeapDump dump, DumpComparison comparison) {
    public static final String PICTURE_MEANING =
            "A box is as wide as the memory that it keeps alive, which lies below it.";

    private static final DateTimeFormatter TIME = DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm:ss xxx", Locale.ROOT);

    /** Takes them oldest first. */
    public static List<DumpReport> of(List<HeapDump> dumps) {
        List<DumpComparison> comparisons = DumpComparison.of(dumps);
        return IntStream.range(0, dumps.size())
                .mapToObj(i -> new DumpReport(dumps.get(i), comparisons.get(i)))
                .toList();
    }

    public DumpAnalysis analysis() {
        return dump.analysis();
    }

    public String name() {
        return analysis().source().name();
    }

    public Health health() {
        DumpAnalysis analysis = analysis();
        if (analysis.source().threw().isPresent()) {
            return Health.CRITICAL;
        } else if (comparison.tellingGrowth().isPresent()
                || comparison.culprit().isPresent()) {
            return Health.WARNING;
        }
        return analysis.isWhole() && analysis.suspects().isEmpty() && !analysis.isMuchUnreachable()
                ? Health.HEALTHY
                : Health.UNKNOWN;
    }

    public Severity severity() {
        return switch (health()) {
            case CRITICAL -> Severity.CRITICAL;
            case WARNING -> Severity.WARNING;
            case UNKNOWN, HEALTHY -> Severity.NOTE;
        };
    }

    /** "Heap dump · 2026-03-01 14:32:05 +01:00 · 10,051,204 objects · 380 MB reachable". */
    public String headline() {
        DumpAnalysis analysis = analysis();
        return "Heap dump · " + TIME.format(analysis.source().takenAt().atZone(ZoneId.systemDefault())) + " · "
                + Units.count(analysis.objectCount(), "object") + " · "
                + (analysis.isWhole()
                        ? Units.bytes((double) analysis.reachableBytes()) + " reachable"
                        : Units.bytes((double) analysis.totalBytes()));
    }

    /** The answer, in a sentence or two. */
    public String verdict() {
        return analysis()
                .source()
                .damage()
                .map(damage -> "The dump " + damage
                        + ", so it cannot tell what holds the memory. Its objects are counted as far as it goes.")
                .or(() -> comparison.tellingGrowth().map(this::grew))
                .or(() -> named().map(Holding::sentence))
                .orElseGet(this::withoutSuspect);
    }

    /** The boxes of the picture whose name holds this stand out; empty for none. */
    public String highlight() {
        return named().map(Holding::holder)
                .filter(Holder::isMember)
                .map(holder -> holder.brief() + ":")
                .orElse("");
    }

    /** The holder that the verdict names. */
    public Optional<Holding> named() {
        return comparison.tellingGrowth().isPresent()
                ? comparison.culprit()
                : analysis().suspects().stream().findFirst();
    }

    private String grew(HolderGrowth growth) {
        String contents = comparison
                .culprit()
                .filter(any -> growth.holder().isMember())
                .map(holding -> ", now " + holding.contents() + ",")
                .orElse("");
        return growth.holder().brief() + contents + " grew by " + Units.bytes((double) growth.bytes()) + " since "
                + earlierName() + ", to "
                + Wording.share(100.0 * growth.laterBytes() / analysis().reachableBytes()) + " of the heap.";
    }

    String earlierName() {
        return comparison
                .earlier()
                .map(before -> before.source().name())
                .filter(name -> !name.equals(name()))
                .orElse("the dump before");
    }

    private String withoutSuspect() {
        if (analysis().source().threw().isPresent()) {
            return "Memory ran out, but no holder has a large part of the heap. Either one allocation was too large, or the heap"
                    + " is too small, or other memory ran out, such as the metaspace.";
        } else if (analysis().isMuchUnreachable()) {
            return "No holder has a large part of what is reachable, but much of the dump is not reachable.";
        }
        return "Nothing is wrong in this dump: no holder keeps a large part of the heap from being freed.";
    }

    /** What to know beside the verdict, in sentences. */
    public List<String> remarks() {
        DumpAnalysis analysis = analysis();
        List<String> remarks = new ArrayList<>();
        analysis.source().threw().ifPresent(thread -> remarks.add(threw(thread)));
        boolean grew = comparison.tellingGrowth().isPresent();
        named().map(Holding::advice)
                .ifPresent(advice -> remarks.add((grew || health() == Health.CRITICAL
                                ? advice
                                : "If it is not meant to be this large, " + Wording.asClause(advice))
                        + "."));
        if (health() == Health.UNKNOWN
                && named().isPresent()
                && comparison.earlier().isEmpty()) {
            remarks.add(
                    "Many sound programs have such a store. A later dump, opened with this one, tells whether it grows.");
        }
        analysis.holdings().stream()
                .filter(holding -> holding.holder().isSoft() && DumpAnalysis.isLarge(holding))
                .forEach(soft -> remarks.add(
                        soft.sentence() + " That is no leak: the collector frees it before the heap runs out."));
        if (analysis.isMuchUnreachable()) {
            remarks.add(Units.bytes((double) (analysis.totalBytes() - analysis.reachableBytes())) + " is not reachable"
                    + analysis.mostUnreachable()
                            .map(type -> ", most of all " + type)
                            .orElse("")
                    + ". It is garbage if the dump was taken without a collection. Else it has a holder"
                    + " that dumps do not record: a ClassValue, or on JDK 21 a parked virtual thread.");
        }
        if (comparison.earlier().isPresent() && !grew) {
            remarks.add(
                    comparison.isOfOneJvm()
                            ? "No holder grew much since " + earlierName() + "."
                            : "It is of another JVM than " + earlierName()
                                    + ", so what is larger here need not have grown.");
        }
        return remarks;
    }

    private static String threw(HeapThread thread) {
        return Wording.capitalised(thread.label()) + " threw the OutOfMemoryError"
                + thread.line().map(line -> " at " + line.brief()).orElse("") + ".";
    }
}
