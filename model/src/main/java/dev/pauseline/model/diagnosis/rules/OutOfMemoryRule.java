package dev.pauseline.model.diagnosis.rules;

import dev.pauseline.model.Samples;
import dev.pauseline.model.diagnosis.evidence.Evidence;
import dev.pauseline.model.diagnosis.evidence.Flag;
import dev.pauseline.model.diagnosis.evidence.Footprint;
import dev.pauseline.model.diagnosis.evidence.Occurrences;
import dev.pauseline.model.diagnosis.remedies.Advice;
import dev.pauseline.model.findings.Severity;
import dev.pauseline.model.findings.Trouble;
import dev.pauseline.model.findings.Variant;
import dev.pauseline.model.profile.Failure;
import dev.pauseline.model.profile.Subject;
import dev.pauseline.model.series.OutOfMemoryField;
import dev.pauseline.model.stats.FatalError;
import dev.pauseline.model.stats.MemoryPart;
import dev.pauseline.model.store.Rows;
import dev.pauseline.model.text.Units;
import dev.pauseline.model.text.Wording;
import java.util.Comparator;
import java.util.Optional;

/** An OutOfMemoryError, by the JVM's own word or in the application's output. */
final class OutOfMemoryRule extends Rule {
    private static final String NO_HELP = ", so a larger heap does not help.";

    private final Occurrences thrown = Occurrences.ofSamples(evidence, OutOfMemoryField.class);

    OutOfMemoryRule(Evidence evidence) {
        super(evidence, Scope.JVM);
    }

    /** Most sources do not show the error, so a run without one has not passed anything. */
    @Override
    boolean applies() {
        return !thrown.isEmpty();
    }

    @Override
    Symptom find() {
        OutOfMemoryField what = firstNamed();
        return switch (what) {
            case HEAP, OVERHEAD_LIMIT, UNSTATED -> heap(what).advising(this::adviseOnHeap);
            case METASPACE ->
                named("loading a class failed with OutOfMemoryError", "The metaspace has a limit of its own" + NO_HELP)
                        .asVariant(Variant.OUT_OF_METASPACE)
                        .inLane("metaspace")
                        .advising(advice -> MetaspaceRule.atTheLimit(evidence, advice));
            case CLASS_SPACE ->
                ranOut(
                                "the JVM ran out of compressed class space",
                                "This part of the class metadata has a limit of its own" + NO_HELP)
                        .asVariant(Variant.OUT_OF_METASPACE)
                        .inLane("metaspace")
                        .advising(advice -> raise(MetaspaceRule.lookForLeak(advice), Flag.COMPRESSED_CLASS_SPACE_SIZE));
            case DIRECT_BUFFERS ->
                beyondTheHeap(
                                "the JVM ran out of memory for direct buffers",
                                "They lie outside the heap, and are freed only when a collection finds them unused.")
                        .advising(this::adviseOnBuffers);
            case THREADS ->
                beyondTheHeap(
                                "the JVM could not start another thread",
                                "That is a limit of the system on processes or memory" + NO_HELP)
                        .advising(advice -> advice.say("Take a thread dump, and look for a pool without a bound")
                                .say("Check the container's limit on pids, ulimit -u and ulimit -v"));
            case NATIVE ->
                FatalError.of(timeline)
                        .map(fatal -> refused(new Refusal(fatal, evidence)))
                        .orElseGet(() -> beyondTheHeap(
                                        "the system refused the application native memory",
                                        "That lies outside the heap" + NO_HELP)
                                .advising(advice -> PartRemedies.suggest(MemoryPart.MALLOC, evidence, advice)));
            case ARRAY_SIZE ->
                ranOut("the application asked for an array larger than Java allows", "No heap size changes that limit.")
                        .advising(advice -> advice.say(
                                "The error's stack trace shows the array or collection that grew too large"));
        };
    }

    /** One shortage brings on others, so the first that is named is the one to mend. */
    private OutOfMemoryField firstNamed() {
        Samples<OutOfMemoryField> errors = timeline.samples(OutOfMemoryField.class);
        Rows rows = errors.within(statistics.sampledRange());
        for (int row = rows.from(); row < rows.to(); row++) {
            for (OutOfMemoryField what : OutOfMemoryField.values()) {
                if (what != OutOfMemoryField.UNSTATED && errors.get(what, row) > 0) {
                    return what;
                }
            }
        }
        return OutOfMemoryField.UNSTATED;
    }

    /** The request that failed names the code, since the same code made those that were granted. */
    private Symptom beyondTheHeap(String gist, String why) {
        String where = Failure.line(timeline).map(line -> " at " + line.brief()).orElse("");
        return ranOut(gist + where, why).asVariant(Variant.OUT_OF_NATIVE_MEMORY);
    }

    private void adviseOnBuffers(Advice advice) {
        double limit = Footprint.directLimit(evidence);
        PartRemedies.directBuffers(advice);
        if (limit > 0) {
            advice.setSize("If they are all needed, raise the limit", Flag.MAX_DIRECT_MEMORY_SIZE, 2 * limit);
        } else {
            advice.say("If they are all needed, raise -XX:MaxDirectMemorySize");
        }
    }

    /** Here the request that failed is a bystander, so the largest part is named in its place. */
    private Symptom refused(Refusal refusal) {
        Optional<Refusal.Reason> reason = refusal.reason();
        Footprint process = evidence.footprint();
        Optional<MemoryPart> largest = process.parts().keySet().stream()
                .max(Comparator.comparingDouble(part -> process.parts().getOrDefault(part, 0.0)))
                .filter(part -> process.parts().getOrDefault(part, 0.0) > process.residentBytes() / 2);
        String why = (reason.isEmpty() ? "The log does not show which limit was met. " : "")
                + largest.map(part -> "Most of the process, "
                                + Units.bytes(process.parts().getOrDefault(part, 0.0)) + ", was "
                                + (part == MemoryPart.HEAP ? "its heap" : Wording.asClause(part.label())) + ". ")
                        .orElse("")
                + "A larger heap would make it worse.";
        return named(refusal.what() + reason.map(met -> ": " + met.clause()).orElse(""), why)
                .asVariant(Variant.OUT_OF_NATIVE_MEMORY)
                .inLane(process.parts().isEmpty() ? "heap" : Trouble.MEMORY_LIMIT.laneId())
                .advising(advice -> {
                    largest.ifPresent(part -> PartRemedies.suggest(part, evidence, advice));
                    advice.say(reason.map(Refusal.Reason::remedy)
                            .orElse("Check what else runs on the machine, ulimit -a, and vm.overcommit_memory"));
                });
    }

    private static void raise(Advice advice, Flag limit) {
        advice.setSize("If they are all needed, raise the limit", limit, Double.NaN);
    }

    private Symptom heap(OutOfMemoryField what) {
        if (what == OutOfMemoryField.OVERHEAD_LIMIT) {
            return ranOut(
                            "the JVM ran out of heap",
                            "The JVM gave up because collections took nearly all of the time and freed next to nothing.")
                    .asVariant(Variant.OUT_OF_HEAP);
        } else if (!showsPressure()) {
            return named(
                    "the output reports an OutOfMemoryError",
                    "The collections here show no full heap, so it may be another process's error that the output quotes.");
        }
        Symptom symptom = what == OutOfMemoryField.UNSTATED
                ? named("an OutOfMemoryError was thrown", "It does not say what ran out.")
                : ranOut(
                        "the JVM ran out of heap",
                        "An allocation failed although the collector had freed all that it could.");
        return symptom.asVariant(Variant.OUT_OF_HEAP);
    }

    private void adviseOnHeap(Advice advice) {
        if (showsPressure()) {
            advice.explainedBy(Subject.LEAKS);
        }
        advice.say("The error's stack trace shows what asked for memory, and a heap dump what held it")
                .moreHeap("If the application needs that data, give the heap more room")
                .set("Keep a dump the next time", Flag.HEAP_DUMP_ON_OUT_OF_MEMORY_ERROR, true);
    }

    private boolean showsPressure() {
        return !FatalError.mayBeQuoted(timeline, firstNamed(), thrown.end());
    }

    /** For a gist that does not name the error. */
    private Symptom ranOut(String gist, String why) {
        return named(gist + " (OutOfMemoryError)", why).withGist(gist);
    }

    private Symptom named(String gist, String why) {
        String text = Wording.capitalised(gist) + ". " + why;
        return new Symptom(Severity.CRITICAL, text, thrown.counted("Reports of the error"), thrown.episode())
                .withGist(gist);
    }
}
