package dev.pauseline.app;

/** Starts Pauseline. */
public final class Main {
    private Main() {}

    public static void main(String[] args) {}
}
