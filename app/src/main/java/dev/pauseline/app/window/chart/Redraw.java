package dev.pauseline.app.window.chart;

import javafx.animation.AnimationTimer;
import javafx.beans.InvalidationListener;
import javafx.beans.Observable;
import org.jspecify.annotations.Nullable;

/** Runs a task once at the next pulse, however often it is asked for. */
final class Redraw extends AnimationTimer {
    private final Runnable task;
    private final InvalidationListener wake = changed -> request();
    private @Nullable Observable awaited;

    Redraw(Runnable task) {
        this.task = task;
    }

    void request() {
        start();
    }

    /** Asks again once the condition changes. */
    void requestWhen(Observable condition) {
        if (awaited != null) {
            awaited.removeListener(wake);
        }
        awaited = condition;
        condition.addListener(wake);
    }

    @Override
    public void handle(long now) {
        stop();
        task.run();
    }
}
