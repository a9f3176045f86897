package dev.pauseline.app.window.background;

import java.util.concurrent.Callable;
import java.util.function.Consumer;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import org.jspecify.annotations.Nullable;

/** Computes one result at a time off the FX thread. Of the requests made meanwhile, only the last is computed. */
public final class Latest<T> {
    private final Consumer<T> show;
    private @Nullable Callable<T> waiting;
    private final ReadOnlyBooleanWrapper failed = new ReadOnlyBooleanWrapper();
    private boolean busy;

    public Latest(Consumer<T> show) {
        this.show = show;
    }

    /** True from a failure, as for lack of memory, to the next result. What is on show is then out of date. */
    public ReadOnlyBooleanProperty failedProperty() {
        return failed.getReadOnlyProperty();
    }

    /** Runs at each such change to true, to take down what is out of date. */
    public void onFailure(Runnable withdraw) {
        failed.addListener((observed, before, now) -> {
            if (now) {
                withdraw.run();
            }
        });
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
                        failed.set(false);
                        show.accept(result);
                    },
                    failure -> {
                        startNext();
                        failed.set(true);
                        Background.unexpected(failure);
                    });
        }
    }
}
