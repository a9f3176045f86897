package dev.pauseline.parsers.openj9;

/** What became of a tag, from least to most worth telling. */
enum Reading {
    PASSED_OVER,
    UNDERSTOOD,
    NOT_UNDERSTOOD;

    static Reading understoodIf(boolean condition) {
        return condition ? UNDERSTOOD : NOT_UNDERSTOOD;
    }

    /** What became of a line that holds both tags. */
    Reading and(Reading other) {
        return compareTo(other) >= 0 ? this : other;
    }
}
