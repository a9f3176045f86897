package dev.pauseline.app.cli;

/**
 * What one run says to one option of {@code pauseline check}.
 *
 * @param run its title
 * @param text what was measured, or why nothing was
 */
record Answer(String run, String option, Status status, String text) {
    enum Status {
        OK,
        EXCEEDED,
        UNKNOWN,
        /** A JVM that was restarted before its first collection says nothing against the other runs. */
        PASSED_OVER
    }
}
