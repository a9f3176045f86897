package dev.pauseline.benchmarks;

import dev.pauseline.model.Collector;
import dev.pauseline.model.EventKind;
import dev.pauseline.model.Format;
import dev.pauseline.model.PhaseUnit;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.build.EventDraft;
import dev.pauseline.model.build.Sample;
import dev.pauseline.model.build.TimelineBuilder;
import dev.pauseline.model.series.HeapField;
import dev.pauseline.model.series.RemsetField;
import java.util.List;
import java.util.Random;

/** A made-up G1 run with data in all four lanes. A real log of a million pauses with remembered sets is 10 GB. */
final class CrowdedRun {
    private static final double MB = 1 << 20;
    private static final List<String> PHASES =
            List.of("Ext Root Scanning", "Scan Heap Roots", "Object Copy", "Termination");

    private CrowdedRun() {}

    static Timeline of(int pauses) {
        Random random = new Random(1);
        TimelineBuilder run = new TimelineBuilder("A million pauses", Format.UNIFIED_LOG);
        run.jvm().collector(Collector.G1);
        for (int i = 0; i < pauses; i++) {
            EventDraft pause = new EventDraft();
            pause.kind = i % 40 < 36 ? EventKind.YOUNG : EventKind.MIXED;
            pause.name = "Pause Young";
            pause.gcId = i;
            pause.start = i * 0.5 + random.nextDouble() * 0.2;
            pause.duration = 0.005 * Math.exp(random.nextGaussian() / 2);
            for (String phase : PHASES) {
                pause.addPhase(0, phase, PhaseUnit.WORKER_TIME, pause.duration * random.nextDouble() / PHASES.size());
            }
            double eden = (200 + random.nextInt(60)) * MB;
            double old = (100 + 2 * (i % 40) + random.nextInt(20)) * MB;
            pause.heap()
                    .set(HeapField.USED_BEFORE, eden + old + 8 * MB)
                    .set(HeapField.USED_AFTER, old + 8 * MB)
                    .set(HeapField.CAPACITY, 512 * MB)
                    .set(HeapField.EDEN_BEFORE, eden)
                    .set(HeapField.EDEN_AFTER, 0)
                    .set(HeapField.SURVIVOR_BEFORE, 8 * MB)
                    .set(HeapField.SURVIVOR_AFTER, 8 * MB);
            pause.attachAtStart(new Sample<>(RemsetField.class)
                    .label(RemsetField.BEFORE_GC)
                    .set(RemsetField.OLD_BYTES, old / (50 + random.nextInt(50)))
                    .set(RemsetField.HUMONGOUS_BYTES, random.nextInt(200_000))
                    .set(RemsetField.YOUNG_BYTES, eden / 400)
                    .set(RemsetField.FREE_BYTES, 100_000));
            run.add(pause);
        }
        return run.build();
    }
}
