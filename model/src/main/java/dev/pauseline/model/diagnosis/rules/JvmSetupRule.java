package dev.pauseline.model.diagnosis.rules;

import dev.pauseline.model.Collector;
import dev.pauseline.model.Jvm;
import dev.pauseline.model.diagnosis.evidence.Evidence;
import dev.pauseline.model.diagnosis.evidence.Flag;
import dev.pauseline.model.diagnosis.remedies.Advice;
import dev.pauseline.model.diagnosis.sizing.HeapLimits;
import dev.pauseline.model.findings.Episode;
import dev.pauseline.model.findings.Measurement;
import dev.pauseline.model.findings.Severity;
import dev.pauseline.model.jvm.JvmFact;
import dev.pauseline.model.series.SafepointField;
import dev.pauseline.model.source.Format;
import dev.pauseline.model.stats.Quantity;
import dev.pauseline.model.text.Units;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Settings that are seldom meant, and logging that the next incident will need. */
final class JvmSetupRule extends Rule {
    private static final double GB = 1 << 30;

    /** References fit in 32 bits below this. */
    private static final double COMPRESSED_OOPS_LIMIT = 32 * GB;

    /** With less memory than this the JVM does not choose G1. */
    private static final double SMALLEST_HEAP_FOR_G1 = 2 * GB;

    private static final Need HEADER =
            new Need("the log's header", evidence -> !Double.isNaN(evidence.setup.number(JvmFact.MAX_HEAP)));

    private record Fault(String sentence, Consumer<Advice> advice) {}

    private final Jvm jvm = timeline.jvm();
    private final double maxHeap = setup.number(JvmFact.MAX_HEAP);

    JvmSetupRule(Evidence evidence) {
        super(evidence, Scope.JVM);
    }

    @Override
    List<Need> needsToPass() {
        return List.of(HEADER);
    }

    @Override
    @Nullable
    Symptom find() {
        List<Fault> faults = Stream.of(collector(), compressedOops(), logging())
                .flatMap(Optional::stream)
                .toList();
        if (faults.isEmpty()) {
            return null;
        }
        String text = String.join(" ", faults.stream().map(Fault::sentence).toList());
        Measurement count = new Measurement("Settings to review", faults.size(), 0, Quantity.COUNT);
        return new Symptom(Severity.NOTE, text, count, Episode.of(time.range, faults.size()))
                .advising(advice -> faults.forEach(fault -> fault.advice().accept(advice)));
    }

    private static Optional<Fault> fault(String sentence, Consumer<Advice> advice) {
        return Optional.of(new Fault(sentence, advice));
    }

    private Optional<Fault> collector() {
        double cpus = setup.number(JvmFact.CPUS);
        if (!setup.uses(Collector.SERIAL) || !(cpus > 1)) {
            return Optional.empty();
        }
        return fault(
                "The Serial collector works with one of " + Units.count(cpus) + " CPUs."
                        + (maxHeap < SMALLEST_HEAP_FOR_G1
                                ? " In a container under 2 GB, the JVM picks it unasked."
                                : ""),
                advice -> advice.changeToG1("If that was not meant, choose a collector"));
    }

    private Optional<Fault> compressedOops() {
        String stated = jvm.text(JvmFact.COMPRESSED_OOPS).orElse("");
        boolean off = stated.equals("Disabled")
                || setup.text(Flag.USE_COMPRESSED_OOPS).equals("false");
        // A wider object alignment lets them reach past 32 GB.
        boolean on = stated.startsWith("Enabled")
                || (!off && !jvm.flag("ObjectAlignmentInBytes").orElse("8").equals("8"));
        if (on || setup.uses(Collector.Z) || !setup.isHotSpot()) {
            return Optional.empty();
        } else if (maxHeap >= COMPRESSED_OOPS_LIMIT && maxHeap < HeapLimits.SMALLEST_WORTH_LONG_REFERENCES) {
            return fault(
                    "At " + Units.bytes(maxHeap)
                            + " the heap is just too large for 4-byte references, so it may hold less than a smaller one.",
                    advice -> advice.lessHeap("Stay below 32 GB", HeapLimits.LARGEST_WITH_SHORT_REFERENCES));
        } else if (off && maxHeap < COMPRESSED_OOPS_LIMIT) {
            return fault(
                    "Compressed references are off, so each takes 8 bytes where 4 would do.",
                    advice -> advice.set("Turn them on", Flag.USE_COMPRESSED_OOPS, true));
        }
        return Optional.empty();
    }

    private Optional<Fault> logging() {
        Format format = timeline.source().format();
        List<String> missing = new ArrayList<>();
        if (!time.isTimed()) {
            missing.add("time stamps");
        }
        if (timeline.samples(SafepointField.class).isEmpty()) {
            missing.add("safepoints");
        }
        if (missing.isEmpty() || pauses.isEmpty() || (format != Format.UNIFIED_LOG && format != Format.LEGACY_LOG)) {
            return Optional.empty();
        }
        String hidden = time.isTimed()
                ? "stops that are not collections."
                : "when, or for what share of the time, the application stopped.";
        return fault(
                "The log has no " + String.join(" or ", missing) + ", so it cannot show " + hidden,
                advice -> advice.fullLog("Log them"));
    }
}
