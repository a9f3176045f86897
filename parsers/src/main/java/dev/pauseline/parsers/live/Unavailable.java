package dev.pauseline.parsers.live;

/** The JVM is fine, but cannot give a log or a flight recording. The message is a clause that says why. */
final class Unavailable extends Exception {
    Unavailable(String reason) {
        super(reason);
    }

    String reason() {
        return String.valueOf(getMessage());
    }
}
