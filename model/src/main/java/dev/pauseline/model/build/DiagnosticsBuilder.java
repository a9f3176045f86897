package dev.pauseline.model.build;

import dev.pauseline.model.source.Diagnostics;
import dev.pauseline.model.source.Diagnostics.Problem;
import dev.pauseline.model.source.ProblemKind;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** Accounts for every line of a run, and keeps the first of its problems. */
public final class DiagnosticsBuilder {
    private static final int MAX_KEPT = 1000;
    private static final int MAX_TEXT = 400;

    private final List<Problem> warnings = new ArrayList<>();
    private final List<Problem> unknownLines = new ArrayList<>();
    private final Set<ProblemKind> warnedOf = EnumSet.noneOf(ProblemKind.class);
    private long understood;
    private long passedOver;
    private long application;
    private long notUnderstood;

    public void understood() {
        understood++;
    }

    /** A line of the runtime's that is known, and holds nothing that a timeline keeps. */
    public void passedOver() {
        passedOver++;
    }

    public long understoodLines() {
        return understood;
    }

    public long passedOverLines() {
        return passedOver;
    }

    /** Lines that the runtime did not write. */
    public void application(long lines) {
        application += lines;
    }

    public void notUnderstood(long line, String text) {
        notUnderstood++;
        if (unknownLines.size() < MAX_KEPT) {
            unknownLines.add(new Problem(
                    line,
                    ProblemKind.NOT_UNDERSTOOD,
                    text.length() > MAX_TEXT ? text.substring(0, MAX_TEXT) + "…" : text));
        }
    }

    /** The message is a clause in lower case: "the log ends inside a pause". */
    public void warn(long line, ProblemKind kind, String message) {
        warn(new Problem(line, kind, message));
    }

    public void warn(Problem problem) {
        if (warnedOf.add(problem.kind()) || warnings.size() < MAX_KEPT) {
            warnings.add(problem);
        }
    }

    Diagnostics build() {
        return new Diagnostics(
                understood, passedOver, application, notUnderstood, List.copyOf(warnings), List.copyOf(unknownLines));
    }
}
