package dev.pauseline.model.code;

import java.util.ArrayList;
import java.util.List;

/**
 * The stacks of a run as one tree, so that they share their outer frames. A stack is a frame on top of its caller's
 * stack, whose id is always lower. Ids stay the same in every later snapshot.
 */
public final class Stacks {
    public static final int EMPTY = 0;

    private final int[] callers;
    private final Frame[] tops;
    private final int size;

    Stacks(int[] callers, Frame[] tops, int size) {
        this.callers = callers;
        this.tops = tops;
        this.size = size;
    }

    public int size() {
        return size;
    }

    /** The stack without its top frame. */
    public int caller(int stack) {
        return callers[stack];
    }

    public Frame top(int stack) {
        return tops[stack];
    }

    /** The top frame first. */
    public List<Frame> frames(int stack) {
        List<Frame> frames = new ArrayList<>();
        for (int at = stack; at != EMPTY; at = callers[at]) {
            frames.add(tops[at]);
        }
        return frames;
    }

    Frame site(int stack) {
        for (int at = stack; at != EMPTY; at = callers[at]) {
            if (tops[at].isApplication()) {
                return tops[at];
            }
        }
        return tops[stack];
    }
}
