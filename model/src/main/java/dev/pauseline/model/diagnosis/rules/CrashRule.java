package dev.pauseline.model.diagnosis.rules;

import dev.pauseline.model.TimeRange;
import dev.pauseline.model.diagnosis.evidence.Evidence;
import dev.pauseline.model.diagnosis.remedies.Advice;
import dev.pauseline.model.findings.Episode;
import dev.pauseline.model.findings.Measurement;
import dev.pauseline.model.findings.Severity;
import dev.pauseline.model.jvm.JvmFact;
import dev.pauseline.model.profile.Failure;
import dev.pauseline.model.series.FatalErrorField;
import dev.pauseline.model.stats.FatalError;
import dev.pauseline.model.stats.Quantity;
import dev.pauseline.model.text.Wording;
import java.util.Optional;

/** A fatal error that is no lack of memory. */
final class CrashRule extends Rule {
    private final Optional<FatalError> error = FatalError.of(timeline)
            .filter(fatal -> !fatal.isOutOfMemory() && statistics.sampledRange().contains(fatal.time()));

    CrashRule(Evidence evidence) {
        super(evidence, Scope.JVM);
    }

    /** Few sources show a crash, so a run without one has not passed anything. */
    @Override
    boolean applies() {
        return error.isPresent();
    }

    @Override
    Symptom find() {
        FatalError fatal = error.orElseThrow();
        String gist = "the JVM crashed"
                + timeline.jvm().text(JvmFact.FATAL_ERROR).map(" with "::concat).orElse("")
                + timeline.jvm()
                        .text(JvmFact.PROBLEMATIC_FRAME)
                        .map(" in "::concat)
                        .orElse("")
                + Failure.line(timeline)
                        .filter(line -> !timeline.jvm()
                                .text(JvmFact.PROBLEMATIC_FRAME)
                                .equals(Optional.of(line.frame().method())))
                        .map(line -> ", called from " + line.brief())
                        .orElse("");
        String text = Wording.capitalised(gist) + ". "
                + (fatal.is(FatalErrorField.IN_COMPILER)
                        ? "The JIT compiler was at work in that thread."
                        : "It was no lack of memory.");
        TimeRange when = new TimeRange(fatal.time(), fatal.time()).clippedTo(time.range);
        return new Symptom(
                        Severity.CRITICAL,
                        text,
                        new Measurement("Fatal errors", 1, 0, Quantity.COUNT),
                        Episode.of(when, 1))
                .withGist(gist)
                .advising(advice -> advise(fatal, advice));
    }

    private void advise(FatalError fatal, Advice advice) {
        String update = "Try the latest update of this JDK, and send the fatal error log to its vendor if it recurs";
        if (fatal.is(FatalErrorField.IN_COMPILER)) {
            advice.say(update)
                    .say("Until then, exclude the method under \"Current CompileTask\" with -XX:CompileCommand");
        } else if (timeline.jvm().text(JvmFact.FATAL_ERROR).equals(Optional.of("SIGBUS"))) {
            advice.say("Look for a mapped file, such as a jar, that was changed while in use, or for a full disk");
        } else if (fatal.is(FatalErrorField.IN_NATIVE_LIBRARY)) {
            advice.say("The fault is in native code. Update that library, and check what the Java code passes to it");
            if (setup.isHotSpot()) {
                advice.option("Have the JVM check native calls, in a test", "-Xcheck:jni");
            }
        } else if (timeline.code().failure().stream()
                .anyMatch(frame -> frame.type().endsWith(".Unsafe"))) {
            advice.say(
                    "The thread was in Unsafe, which checks no address. Look for memory that is used after it is freed");
        } else {
            advice.say(update).say("Try without agents and native libraries, which can damage the JVM's memory");
        }
    }
}
