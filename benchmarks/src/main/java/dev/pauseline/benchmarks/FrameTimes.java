package dev.pauseline.benchmarks;

import dev.pauseline.app.window.MainWindow;
import dev.pauseline.app.window.chart.RunView;
import dev.pauseline.app.window.run.RunPane;
import dev.pauseline.app.window.tabs.LiveData;
import dev.pauseline.model.Percentiles;
import dev.pauseline.model.Timeline;
import dev.pauseline.parsers.spi.LiveSource;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import javafx.animation.AnimationTimer;

/**
 * Zooms and pans the real window over a million pauses, a step at every frame, and reports the time from frame to
 * frame. That includes painting, and the key figures, which compete for the same cores. It needs a display.
 */
public final class FrameTimes extends AnimationTimer {
    private static final int PAUSES = 1_000_000;
    private static final int WARM_UP_FRAMES = 240;
    private static final int FRAMES = 480;

    /** A round zooms from the whole run down to some thirty pauses and back, with a pan between each two steps. */
    private static final int ROUND = 120;

    private static final double ZOOM_STEP = 1.41;

    private final MainWindow window;
    private final double[] seconds = new double[FRAMES];
    private int frame;
    private long last;

    private FrameTimes(MainWindow window) {
        this.window = window;
    }

    public static void main(String[] args) throws IOException {
        List<Timeline> runs = List.of(CrowdedRun.of(PAUSES));
        BenchmarkWindow.show(window -> {
            Finished source = new Finished(runs);
            window.openLive("A million pauses", source, Optional.empty(), source);
            new FrameTimes(window).start();
        });
    }

    @Override
    public void handle(long pulse) {
        RunPane pane = BenchmarkWindow.run(window).orElse(null);
        if (pane == null) {
            return;
        }
        long now = System.nanoTime();
        if (frame >= WARM_UP_FRAMES) {
            seconds[frame - WARM_UP_FRAMES] = (double) (now - last) / 1e9;
        }
        last = now;
        step(pane.view(), frame % ROUND);
        if (++frame == WARM_UP_FRAMES + FRAMES) {
            stop();
            report();
            window.stage().hide();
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
        Percentiles frames = new Percentiles(seconds);
        System.out.printf(
                Locale.ROOT,
                "Zoom and pan, %d frames: median %.0f ms, 95%% within %.0f ms, slowest %.0f ms%n",
                FRAMES,
                frames.at(50).orElseThrow() * 1e3,
                frames.at(95).orElseThrow() * 1e3,
                frames.at(100).orElseThrow() * 1e3);
    }

    private record Finished(List<Timeline> runs) implements LiveSource, LiveData {
        @Override
        public Status status() {
            return new Status(State.ENDED, "Made up for this benchmark.");
        }

        @Override
        public void close() {}

        @Override
        public boolean isUnsaved() {
            return false;
        }

        @Override
        public void save(Runnable whenSaved) {
            whenSaved.run();
        }
    }
}
