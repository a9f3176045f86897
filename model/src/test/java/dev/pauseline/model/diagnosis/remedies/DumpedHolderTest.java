package dev.pauseline.model.diagnosis.remedies;

import static dev.pauseline.model.Collector.G1;
import static dev.pauseline.model.diagnosis.Happening.systemGc;
import static dev.pauseline.model.findings.Trouble.LIVE_SET_GROWTH;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pauseline.model.diagnosis.Scenario;
import dev.pauseline.model.dumps.DumpMark;
import dev.pauseline.model.heapgraph.holders.DumpAnalysis;
import dev.pauseline.model.heapgraph.holders.DumpSource;
import dev.pauseline.model.heapgraph.holders.HeapDump;
import dev.pauseline.model.heapgraph.holders.Holder;
import dev.pauseline.model.heapgraph.holders.Holding;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class DumpedHolderTest {
    /** The live data grows from 200 s on. */
    private static Scenario leak() {
        return Scenario.of(G1, 1000).liveData(100, time -> 100 + time / 2);
    }

    /** One static field holds 400 of 500 MB. */
    private static DumpMark dump(double time, String field, Optional<String> damage) {
        Holder holder = new Holder("com.acme." + field, Holder.Kind.STATIC_FIELD);
        Holding holding = new Holding(
                holder,
                List.of(),
                400 << 20,
                80,
                Optional.of("java.util.HashMap"),
                "com.acme.Cart",
                900,
                Optional.empty(),
                Optional.empty(),
                0,
                List.of(),
                Optional.empty(),
                0);
        DumpSource source = new DumpSource("heap.hprof", Instant.EPOCH, Optional.empty(), damage, Optional.empty());
        DumpAnalysis analysis = new DumpAnalysis(
                source,
                1000,
                500 << 20,
                500 << 20,
                List.of(),
                Optional.empty(),
                List.of(holding),
                Map.of(holder, holding.retainedBytes()),
                List.of());
        return new DumpMark(time, new HeapDump(analysis, Optional.empty(), Optional.empty()));
    }

    private static DumpMark dump(double time, String field) {
        return dump(time, field, Optional.empty());
    }

    @Test
    void theHolderEndsTheVerdictAndTakesThePlaceOfOtherAdviceOnCode() {
        Scenario run = leak().marked(dump(900, "Shop.CARTS"));

        assertThat(run.verdict().title())
                .endsWith("min. Shop.CARTS, a HashMap of 900 Carts, holds 80% of the heap (400 MB).");
        run.told(LIVE_SET_GROWTH)
                .toTry("from Shop.CARTS", "HeapDumpOnOutOfMemoryError")
                .notToTry("Take two heap dumps");
    }

    @Test
    void theLastWholeDumpCounts() {
        Scenario run = leak().marked(dump(500, "Old.FIRST"))
                .marked(dump(800, "Shop.CARTS"))
                .marked(dump(900, "Cut.OFF", Optional.of("is cut short")));

        assertThat(run.verdict().title()).contains("Shop.CARTS");
    }

    @Test
    void aDumpFromBeforeTheTroubleNamesNoHolder() {
        assertThat(leak().marked(dump(199, "Shop.CARTS")).verdict().title()).doesNotContain("Shop.CARTS");
        assertThat(leak().marked(dump(201, "Shop.CARTS")).verdict().title()).contains("Shop.CARTS");
    }

    @Test
    void aHolderExplainsNoTroubleOfAnotherKind() {
        assertThat(Scenario.of(G1, 1000)
                        .at(500, systemGc(1))
                        .marked(dump(900, "Shop.CARTS"))
                        .verdict()
                        .title())
                .doesNotContain("Shop.CARTS");
    }
}
