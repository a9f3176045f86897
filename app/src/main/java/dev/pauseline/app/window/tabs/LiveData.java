package dev.pauseline.app.window.tabs;

import java.util.Optional;

/** Data that exists only in a tab until the user saves it. */
public interface LiveData {
    /** Whether closing the tab now would lose some. */
    boolean isUnsaved();

    /** Asks where to save it. {@code whenSaved} runs only once the file is whole. */
    void save(Runnable whenSaved);

    /** Empty unless its JVM is on this machine. */
    default Optional<DumpTaker> dumpTaker() {
        return Optional.empty();
    }
}
