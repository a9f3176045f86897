package dev.pauseline.benchmarks;

import dev.pauseline.model.Collector;
import dev.pauseline.model.EventKind;
import dev.pauseline.model.Events;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.build.EventDraft;
import dev.pauseline.model.build.Sample;
import dev.pauseline.model.build.TimelineBuilder;
import dev.pauseline.model.code.CodeBuilder;
import dev.pauseline.model.code.Frame;
import dev.pauseline.model.code.Origin;
import dev.pauseline.model.overlay.Overlay;
import dev.pauseline.model.overlay.OverlaySource;
import dev.pauseline.model.overlay.Stamping;
import dev.pauseline.model.overlay.TimedValues;
import dev.pauseline.model.phases.PhaseUnit;
import dev.pauseline.model.series.HeapField;
import dev.pauseline.model.series.RemsetField;
import dev.pauseline.model.source.Format;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;

/** A made-up G1 run with data in all four lanes. A real log of a million pauses with remembered sets is 10 GB. */
final class CrowdedRun {
    private static final double MB = 1 << 20;
    private static final double SECONDS_APART = 0.5;
    private static final int STACKS = 20_000;
    private static final int METHODS = 5_000;
    private static final int THREADS = 50;
    private static final int TRUNK_FRAMES = 25;
    private static final List<String> PHASES =
            List.of("Ext Root Scanning", "Scan Heap Roots", "Object Copy", "Termination");

    private CrowdedRun() {}

    static Timeline of(int pauses, int samples) {
        Random random = new Random(1);
        TimelineBuilder run = new TimelineBuilder("A million pauses", Format.UNIFIED_LOG);
        run.jvm().collector(Collector.G1);
        for (int i = 0; i < pauses; i++) {
            EventDraft pause = new EventDraft();
            pause.kind = i % 40 < 36 ? EventKind.YOUNG : EventKind.MIXED;
            pause.name = "Pause Young";
            pause.gcId = i;
            pause.start = i * SECONDS_APART + random.nextDouble() * 0.2;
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
        addSamples(run.code(), samples, pauses * SECONDS_APART, random);
        return run.build();
    }

    /** As from a server: a pool of threads, and deep stacks, of which a few are common and most are rare. */
    private static void addSamples(CodeBuilder code, int samples, double seconds, Random random) {
        if (samples == 0) {
            return;
        }
        int[] stacks = IntStream.range(0, STACKS)
                .map(any -> code.stack(frames(random)))
                .toArray();
        for (int i = 0; i < samples; i++) {
            int stack = (int) (STACKS * Math.pow(random.nextDouble(), 4));
            Origin origin =
                    code.origin(stacks[stack], "com.example.Type" + stack % 300, "worker-" + random.nextInt(THREADS));
            code.allocation(seconds * i / samples, (50 + random.nextInt(100)) * MB, origin);
        }
        code.sampled(0, seconds);
    }

    /** The frames that all requests share, and on top of them 10 to 40 that branch now and then. */
    private static List<Frame> frames(Random random) {
        List<Frame> frames = new ArrayList<>();
        int depth = TRUNK_FRAMES + 10 + random.nextInt(31);
        int method = 0;
        for (int i = 0; i < depth; i++) {
            int branch = i >= TRUNK_FRAMES && random.nextInt(4) == 0 ? random.nextInt(4) : 0;
            method = (method * 31 + branch + i + 1) % METHODS;
            frames.add(0, new Frame("com.example.Service" + method / 10 + ".method" + method % 10, 10 + branch));
        }
        return frames;
    }

    /** The latencies of requests that come at an even pace. Those that meet a pause wait for its end. */
    static Overlay latencies(Timeline run, int rows) {
        Random random = new Random(2);
        Events pauses = run.pauses();
        TimedValues.Builder values = new TimedValues.Builder();
        int pause = 0;
        for (int row = 0; row < rows; row++) {
            double time = run.span().from() + run.span().length() * row / rows;
            while (pause < pauses.size() - 1 && pauses.end(pause) < time) {
                pause++;
            }
            double waiting = time >= pauses.start(pause) ? Math.max(0, pauses.end(pause) - time) : 0;
            values.add(time, waiting + 0.0005 * Math.exp(random.nextGaussian() / 2));
        }
        String name = "latency.csv";
        return new Overlay(
                OverlaySource.of(name),
                new Overlay.Content(
                        name,
                        "latency",
                        List.of("latency"),
                        Overlay.Measure.LATENCY,
                        values.build(),
                        List.of(),
                        Optional.empty(),
                        true,
                        Stamping.EXACT,
                        List.of()));
    }
}
