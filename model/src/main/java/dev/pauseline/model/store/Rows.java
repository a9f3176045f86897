package dev.pauseline.model.store;

/** The rows from {@code from} up to, but not including, {@code to}. */
public record Rows(int from, int to) {
    public int count() {
        return to - from;
    }

    public boolean isEmpty() {
        return to == from;
    }
}
