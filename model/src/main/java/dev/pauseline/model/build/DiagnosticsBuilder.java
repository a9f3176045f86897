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

    private final transient List<Problem> warnings = new ArrayList<>();
    private final transient List<Problem> unknownLines = new ArrayList<>();
    private final transient Set<ProblemKind> warnedOf = EnumSet.noneOf(ProblemKind.class);
    private transient long understood;
    private transient long passedOver;
    private transient long application;
    private transient long notUnderstood;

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

    void clear() {
        warnings.clear();
        warnedOf.clear();
        unknownLines.clear();
        understood = 0;
        passedOver = 0;
        application = 0;
        notUnderstood = 0;
    }

    /** Adds the account of the lines that follow. */
    void add(Diagnostics later) {
        later.warnings().forEach(this::warn);
        later.unknownLines().stream().limit(MAX_KEPT - unknownLines.size()).forEach(unknownLines::add);
        understood += later.understood();
        passedOver += later.passedOver();
        application += later.application();
        notUnderstood += later.notUnderstood();
    }

    Diagnostics build() {
        return new Diagnostics(
                understood, passedOver, application, notUnderstood, List.copyOf(warnings), List.copyOf(unknownLines));
    }
}
