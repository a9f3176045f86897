package dev.pauseline.app.cli;

/** What the process tells its caller. */
public final class ExitCode {
    /** Also when a damaged log was read in part. */
    public static final int DONE = 0;

    public static final int LIMIT_EXCEEDED = 1;

    /** Wrong usage, or input that cannot be used. */
    public static final int UNUSABLE = 2;

    private ExitCode() {}
}
