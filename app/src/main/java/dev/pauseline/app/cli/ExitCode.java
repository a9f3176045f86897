package dev.pauseline.app.cli;

/** What the process tells its caller. */
final class ExitCode {
    /** Also when a damaged log was read in part. */
    static final int DONE = 0;

    static final int LIMIT_EXCEEDED = 1;

    /** Wrong usage, or input that cannot be used. */
    static final int UNUSABLE = 2;

    private ExitCode() {}
}
