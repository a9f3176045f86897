package dev.pauseline.parsers.formats.openj9;

/** What became of a tag, from least to most worth telling. */
enum TagOutcome {
    PASSED_OVER,
    UNDERSTOOD,
    NOT_UNDERSTOOD;

    static TagOutcome understoodIf(boolean condition) {
        return condition ? UNDERSTOOD : NOT_UNDERSTOOD;
    }

    /** What became of a line that holds both tags. */
    TagOutcome and(TagOutcome other) {
        return compareTo(other) >= 0 ? this : other;
    }
}
