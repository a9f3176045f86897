package dev.pauseline.model.code;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Interns frames and stacks. It only appends, so a snapshot shares its arrays. */
final class StacksBuilder {
    private final Map<Frame, Frame> frames = new HashMap<>();
    private final Map<String, String> methods = new HashMap<>();
    private int[] callers = {Stacks.EMPTY};
    private Frame[] tops = {Frame.UNKNOWN};
    private int size = 1;

    /** A hash table of stack ids. A HashMap would take five times the memory, and there can be millions. */
    private int[] slots = new int[4];

    int intern(List<Frame> topFirst) {
        int stack = Stacks.EMPTY;
        for (int i = topFirst.size() - 1; i >= 0; i--) {
            stack = push(stack, topFirst.get(i));
        }
        return stack;
    }

    private int push(int caller, Frame top) {
        int slot = slotOf(caller, top);
        if (slots[slot] != Stacks.EMPTY) {
            return slots[slot];
        }
        if (size == callers.length) {
            callers = Arrays.copyOf(callers, size + size / 2 + 1);
            tops = Arrays.copyOf(tops, callers.length);
        }
        callers[size] = caller;
        tops[size] = shared(top);
        slots[slot] = size++;
        if (size > slots.length / 4 * 3) {
            slots = new int[slots.length * 2];
            for (int stack = 1; stack < size; stack++) {
                slots[slotOf(callers[stack], tops[stack])] = stack;
            }
        }
        return size - 1;
    }

    private Frame shared(Frame frame) {
        Frame known = frames.get(frame);
        if (known == null) {
            known = new Frame(methods.computeIfAbsent(frame.method(), name -> name), frame.line());
            frames.put(known, known);
        }
        return known;
    }

    /** Where this stack is, or the free slot where it belongs. */
    private int slotOf(int caller, Frame top) {
        int mask = slots.length - 1;
        int slot = ((caller * 0x9E3779B9 + top.hashCode()) * 0x9E3779B9) >>> Integer.numberOfLeadingZeros(mask);
        while (slots[slot] != Stacks.EMPTY && !(callers[slots[slot]] == caller && tops[slots[slot]].equals(top))) {
            slot = (slot + 1) & mask;
        }
        return slot;
    }

    Stacks view() {
        return new Stacks(callers, tops, size);
    }
}
