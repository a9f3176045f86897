package dev.pauseline.parsers.live.guarding;

/** The JVM is fine, but cannot give a log or a flight recording. The message is a clause that says why. */
public final class Unavailable extends Exception {
    public Unavailable(String reason) {
        super(reason);
    }

    public String reason() {
        return String.valueOf(getMessage());
    }
}
