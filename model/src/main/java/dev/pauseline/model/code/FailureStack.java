package dev.pauseline.model.code;

import java.util.ArrayList;
import java.util.List;

/** Gathers the stack of a run's first error that has one, frame by frame as the lines come. */
public final class FailureStack {
    /** The JVM prints no more of a stack trace. */
    private static final int MOST_FRAMES = 1024;

    private final List<Frame> frames = new ArrayList<>();
    private boolean open;

    FailureStack() {}

    /** An error was reported, and its frames may follow. */
    public void begin() {
        open = frames.isEmpty();
    }

    public boolean isOpen() {
        return open;
    }

    /** Ignored unless it is open. */
    public void add(Frame frame) {
        if (open && frames.size() < MOST_FRAMES) {
            frames.add(frame);
        }
    }

    /** For a stack that is known whole. */
    public void set(List<Frame> stack) {
        begin();
        stack.forEach(this::add);
        end();
    }

    public void end() {
        open = false;
    }

    List<Frame> frames() {
        return List.copyOf(frames);
    }
}
