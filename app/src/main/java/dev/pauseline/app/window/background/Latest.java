package dev.pauseline.app.window.background;

import java.util.concurrent.Callable;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Computes one result at a time off the FX thread. Of the requests made meanwhile, only the last is computed. */
public final class Latest<T> {
    private final Consumer<T> show;
    private @Nullable Callable<T> waiting;
    private boolean busy;

    public Latest(Consumer<T> show) {
        this.show = show;
    }

    public void compute(Callable<T> work) {
        waiting = work;
        if (!busy) {
            startNext();
        }
    }

    private void startNext() {
        Callable<T> work = waiting;
        waiting = null;
        busy = work != null;
        if (work != null) {
            Background.run(
                    work,
                    result -> {
                        startNext();
                        show.accept(result);
                    },
                    failure -> {
                        startNext();
                        Background.unexpected(failure);
                    });
        }
    }
}
