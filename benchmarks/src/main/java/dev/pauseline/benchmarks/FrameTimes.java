package dev.pauseline.benchmarks;

import dev.pauseline.app.chart.Lane;
import dev.pauseline.app.window.chart.RunView;
import dev.pauseline.model.Timeline;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import javafx.animation.AnimationTimer;

/**
 * Zooms and pans the real window over a million pauses and an overlay of ten million rows, a step at every frame, and reports the time from frame to
 * frame. That includes painting, and the key figures, which compete for the same cores. It needs a display.
 */
public final class FrameTimes extends AnimationTimer {
    private static final int PAUSES = 1_000_000;
    private static final int OVERLAY_ROWS = 10_000_000;
    private static final int WARM_UP_FRAMES = 240;
    private static final int FRAMES = 480;

    /** A round zooms from the whole run down to some thirty pauses and back, with a pan between each two steps. */
    private static final int ROUND = 120;

    private static final double ZOOM_STEP = 1.41;

    private final RunView view;
    private final Runnable then;
    private final double[] seconds = new double[FRAMES];
    private final double[] cpuSeconds = new double[FRAMES];
    private final long[] drawingThreads = drawingThreads();
    private int frame;
    private long lastCpu;
    private long last;

    FrameTimes(RunView view, Runnable then) {
        this.view = view;
        this.then = then;
    }

    public static void main(String[] args) throws IOException {
        Timeline run = CrowdedRun.of(PAUSES, 0);
        BenchmarkWindow.show(
                run.withOverlays(List.of(CrowdedRun.latencies(run, OVERLAY_ROWS))),
                pane -> new FrameTimes(pane.view(), () -> BenchmarkWindow.close(pane)).start());
    }

    @Override
    public void handle(long pulse) {
        long now = System.nanoTime();
        long cpu = LongStream.of(drawingThreads)
                .map(ManagementFactory.getThreadMXBean()::getThreadCpuTime)
                .sum();
        if (frame >= WARM_UP_FRAMES) {
            seconds[frame - WARM_UP_FRAMES] = (double) (now - last) / 1e9;
            cpuSeconds[frame - WARM_UP_FRAMES] = (double) (cpu - lastCpu) / 1e9;
        }
        last = now;
        lastCpu = cpu;
        step(view, frame % ROUND);
        if (++frame == WARM_UP_FRAMES + FRAMES) {
            stop();
            report();
            then.run();
        }
    }

    private static void step(RunView view, int step) {
        if (step == 0) {
            view.fitAll();
        } else if (step % 2 == 0) {
            view.pan(0.05);
        } else {
            view.zoom(step < ROUND / 2 ? 1 / ZOOM_STEP : ZOOM_STEP);
        }
    }

    private void report() {
        String lanes = view.lanesProperty().get().stream().map(Lane::id).collect(Collectors.joining(", "));
        System.out.println("Zoom and pan (" + lanes + "), " + FRAMES + " frames: " + BenchmarkWindow.spread(seconds));
        System.out.println(
                "CPU time of the FX and render threads in those frames: " + BenchmarkWindow.spread(cpuSeconds));
    }

    /** Their CPU time says what a frame costs even on a machine that is busy with other work. */
    private static long[] drawingThreads() {
        return Thread.getAllStackTraces().keySet().stream()
                .filter(thread -> thread.getName().startsWith("JavaFX Application")
                        || thread.getName().startsWith("QuantumRenderer"))
                .mapToLong(Thread::getId)
                .toArray();
    }
}
