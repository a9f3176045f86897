package dev.pauseline.model.findings.rules;

import dev.pauseline.model.EventKind;
import dev.pauseline.model.Samples;
import dev.pauseline.model.findings.Evidence;
import dev.pauseline.model.findings.Finding;
import dev.pauseline.model.findings.Measurement;
import dev.pauseline.model.findings.Occurrences;
import dev.pauseline.model.findings.Rule;
import dev.pauseline.model.findings.Severity;
import dev.pauseline.model.findings.Verdict;
import dev.pauseline.model.findings.Wording;
import dev.pauseline.model.findings.advice.Advice;
import dev.pauseline.model.findings.advice.Flag;
import dev.pauseline.model.series.OutOfMemoryField;
import dev.pauseline.model.stats.Quantity;
import dev.pauseline.model.stats.Trigger;
import dev.pauseline.model.store.Rows;

/** An OutOfMemoryError, by the JVM's own word or in the application's output. */
final class OutOfMemoryRule {
    static final Rule RULE = new Rule("out-of-memory", "Out of memory", "heap", Rule.Scope.JVM, OutOfMemoryRule::check);

    private static final String ERROR = "OutOfMemoryError";

    private OutOfMemoryRule() {}

    private static Verdict check(Evidence evidence) {
        Samples<OutOfMemoryField> errors = evidence.timeline.samples(OutOfMemoryField.class);
        Rows rows = errors.within(evidence.statistics.reach());
        if (rows.isEmpty()) {
            // Most sources do not show the error, so a run without one has not passed anything.
            return Verdict.Clear.NOT_APPLICABLE;
        }
        // One shortage brings on others, so the first that is named is the one to mend.
        OutOfMemoryField first = OutOfMemoryField.UNSTATED;
        Occurrences thrown = new Occurrences(evidence);
        for (int row = rows.from(); row < rows.to(); row++) {
            thrown.add(row, errors.time(row), errors.time(row), -1, 0);
            for (OutOfMemoryField what : OutOfMemoryField.values()) {
                first = first == OutOfMemoryField.UNSTATED && errors.get(what, row) > 0 ? what : first;
            }
        }
        return finding(evidence, first, thrown);
    }

    private static Finding finding(Evidence evidence, OutOfMemoryField what, Occurrences thrown) {
        Advice advice = evidence.advice();
        return switch (what) {
            case HEAP, OVERHEAD_LIMIT, UNSTATED -> heap(evidence, what, thrown);
            case METASPACE ->
                finding(
                                "loading a class failed with " + ERROR,
                                "The metaspace has a limit of its own, so a larger heap does not help.",
                                thrown,
                                MetaspaceRule.atTheLimit(evidence))
                        .asVariant("metaspace")
                        .inLane("metaspace");
            case CLASS_SPACE ->
                finding(
                                "the JVM ran out of compressed class space",
                                "This part of the class metadata has a limit of its own, so a larger heap does not help.",
                                thrown,
                                MetaspaceRule.leakAdvice(advice)
                                        .set(
                                                "If they are all needed, raise the limit",
                                                Flag.COMPRESSED_CLASS_SPACE_SIZE,
                                                "<size>"))
                        .asVariant("metaspace")
                        .inLane("metaspace");
            case DIRECT_BUFFERS ->
                finding(
                        "the JVM ran out of memory for direct buffers",
                        "They lie outside the heap, and are freed only when a collection finds them unused.",
                        thrown,
                        advice.say("Find the buffers that are kept, or never given back to their pool")
                                .set("If they are all needed, raise the limit", Flag.MAX_DIRECT_MEMORY_SIZE, "<size>"));
            case THREADS ->
                finding(
                        "the JVM could not start another thread",
                        "That is a limit of the system on processes or memory, so a larger heap does not help.",
                        thrown,
                        advice.say("Take a thread dump, and look for a pool without a bound")
                                .say("Check the container's limit on pids, and ulimit -u"));
            case ARRAY_SIZE ->
                finding(
                        "the application asked for an array larger than Java allows",
                        "No heap size changes that limit.",
                        thrown,
                        advice.say("The error's stack trace shows the array or collection that grew too large"));
        };
    }

    private static Finding heap(Evidence evidence, OutOfMemoryField what, Occurrences thrown) {
        String why = "An allocation failed although the collector had freed all that it could.";
        if (what == OutOfMemoryField.OVERHEAD_LIMIT) {
            why = "The JVM gave up because collections took nearly all of the time and freed next to nothing.";
        } else if (!showsPressure(evidence)) {
            why =
                    "The collections here show no full heap, so it may be another process's error that the output quotes.";
        } else if (what == OutOfMemoryField.UNSTATED) {
            why = "It does not say what ran out.";
        }
        Advice advice = evidence.advice()
                .say("The error's stack trace shows what asked for memory, and a heap dump what held it")
                .moreHeap("If the application needs that data, give the heap more room")
                .set("Keep a dump the next time", Flag.HEAP_DUMP_ON_OUT_OF_MEMORY_ERROR, true);
        String gist = what == OutOfMemoryField.UNSTATED ? "an OutOfMemoryError was thrown" : "the JVM ran out of heap";
        boolean doubtful = what != OutOfMemoryField.OVERHEAD_LIMIT && !showsPressure(evidence);
        return finding(doubtful ? "the output reports an OutOfMemoryError" : gist, why, thrown, advice)
                .asVariant(doubtful ? "" : "heap");
    }

    /** A JVM collects all of its heap before it gives up. With no collections to go by, the report stands. */
    private static boolean showsPressure(Evidence evidence) {
        return !evidence.hasYoungPauses()
                || evidence.pauses.isEmpty()
                || evidence.rows(EventKind.FULL).length > 0
                || evidence.rows(Trigger.GC_LOCKER).length > 0;
    }

    private static Finding finding(String gist, String why, Occurrences thrown, Advice advice) {
        return new Finding(
                        RULE,
                        Severity.CRITICAL,
                        Wording.capitalised(gist) + (gist.contains(ERROR) ? ". " : " (" + ERROR + "). ") + why,
                        new Measurement("Reports of the error", (double) thrown.count(), 0, Quantity.COUNT),
                        thrown.episode(),
                        advice)
                .withGist(gist);
    }
}
