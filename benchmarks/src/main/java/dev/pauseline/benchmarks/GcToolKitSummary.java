package dev.pauseline.benchmarks;

import com.microsoft.gctoolkit.GCToolKit;
import com.microsoft.gctoolkit.aggregator.Aggregates;
import com.microsoft.gctoolkit.aggregator.Aggregation;
import com.microsoft.gctoolkit.aggregator.Aggregator;
import com.microsoft.gctoolkit.aggregator.Collates;
import com.microsoft.gctoolkit.aggregator.EventSource;
import com.microsoft.gctoolkit.event.g1gc.G1GCPauseEvent;
import com.microsoft.gctoolkit.io.SingleGCLogFile;
import java.io.IOException;
import java.nio.file.Path;

/** GCToolKit is a library, so this is the least program that has it count and add up G1's pauses. */
public final class GcToolKitSummary {
    private GcToolKitSummary() {}

    public static void main(String[] args) throws IOException {
        GCToolKit toolKit = new GCToolKit();
        toolKit.loadAggregation(new Totals());
        Totals totals = toolKit.analyze(new SingleGCLogFile(Path.of(args[0])))
                .getAggregation(Totals.class)
                .orElseThrow();
        System.out.println(totals.count + " pauses, " + totals.seconds + " s");
    }

    /** The result. */
    @Collates(Pauses.class)
    public static final class Totals extends Aggregation {
        private long count;
        private double seconds;

        @Override
        public boolean hasWarning() {
            return false;
        }

        @Override
        public boolean isEmpty() {
            return count == 0;
        }
    }

    /** What adds to it. */
    @Aggregates(EventSource.G1GC)
    public static final class Pauses extends Aggregator<Totals> {
        public Pauses(Totals totals) {
            super(totals);
            register(G1GCPauseEvent.class, pause -> {
                totals.count++;
                totals.seconds += pause.getDuration();
            });
        }
    }
}
