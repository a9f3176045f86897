package dev.pauseline.benchmarks;

import dev.pauseline.app.window.details.Drawer;
import dev.pauseline.app.window.run.RunPane;
import dev.pauseline.model.TimeRange;
import java.io.IOException;
import java.util.Arrays;
import javafx.animation.AnimationTimer;
import javafx.scene.control.Label;

/**
 * Opens the flame graph of a million samples. It reports the {@link FrameTimes}, and then the time from a change of range
 * to the frame after the one that shows its graph. It needs a display.
 */
public final class FlameTimes extends AnimationTimer {
    private static final int PAUSES = 1_000_000;
    private static final int SAMPLES = 1_000_000;
    private static final int WARM_UP_RANGES = 10;
    private static final int RANGES = 40;

    /** Of the run, in turn. */
    private static final double[] SHARES = {0.99, 0.1, 0.5, 0.01, 0.25};

    /** Between a graph and the next change, as the user looks at it. */
    private static final long LOOKING_NANOS = 400_000_000;

    private enum State {
        LOOKING,
        WAITING,
        PAINTING
    }

    private final RunPane pane;
    private final double[] seconds = new double[WARM_UP_RANGES + RANGES];
    private int range;
    private State state = State.LOOKING;
    private long since = System.nanoTime();
    private String oldCaption = "";

    private FlameTimes(RunPane pane) {
        this.pane = pane;
    }

    public static void main(String[] args) throws IOException {
        BenchmarkWindow.show(CrowdedRun.of(PAUSES, SAMPLES), pane -> {
            pane.drawer().show(Drawer.Page.CODE);
            new FrameTimes(pane.view(), () -> new FlameTimes(pane).start()).start();
        });
    }

    @Override
    public void handle(long pulse) {
        long now = System.nanoTime();
        if (state == State.LOOKING && now - since > LOOKING_NANOS && !caption().isEmpty()) {
            oldCaption = caption();
            since = now;
            state = State.WAITING;
            TimeRange all = pane.view().timeline().span();
            double length = all.length() * SHARES[range % SHARES.length];
            double from = all.from() + (all.length() - length) * range / seconds.length;
            pane.view().zoomTo(new TimeRange(from, from + length));
        } else if (state == State.WAITING && !caption().equals(oldCaption)) {
            state = State.PAINTING;
        } else if (state == State.PAINTING) {
            seconds[range++] = (double) (now - since) / 1e9;
            since = now;
            state = State.LOOKING;
        }
        if (range == seconds.length) {
            stop();
            System.out.println("A new range's flame graph, " + RANGES + " ranges: "
                    + BenchmarkWindow.spread(Arrays.copyOfRange(seconds, WARM_UP_RANGES, range)));
            BenchmarkWindow.close(pane);
        }
    }

    /** It gives the bytes and samples of the range, and changes with the graph. */
    private String caption() {
        return pane.drawer().lookup("#code-caption") instanceof Label label ? label.getText() : "";
    }
}
