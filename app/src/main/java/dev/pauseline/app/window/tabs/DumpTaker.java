package dev.pauseline.app.window.tabs;

import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.beans.value.ObservableBooleanValue;

/** Has an attached JVM on this machine dump its heap. */
public interface DumpTaker {
    /**
     * A dump that has been written.
     *
     * @param discard deletes it; empty if it is where the user wanted it
     */
    record Taken(Path file, Optional<Runnable> discard) {}

    /** False once the JVM is gone, and while it is being dumped. */
    ObservableBooleanValue isReady();

    /** Says how long the JVM will stop, asks, and dumps into a private folder. */
    void dumpPrivately();

    /** Is told on the FX thread of each dump, however the user asked for it. */
    void setOnTaken(Consumer<Taken> taken);
}
