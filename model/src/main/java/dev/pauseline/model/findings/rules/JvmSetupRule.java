package dev.pauseline.model.findings.rules;

import dev.pauseline.model.Collector;
import dev.pauseline.model.Jvm;
import dev.pauseline.model.findings.Episode;
import dev.pauseline.model.findings.Evidence;
import dev.pauseline.model.findings.Finding;
import dev.pauseline.model.findings.Measurement;
import dev.pauseline.model.findings.Rule;
import dev.pauseline.model.findings.Severity;
import dev.pauseline.model.findings.Verdict;
import dev.pauseline.model.findings.advice.Advice;
import dev.pauseline.model.findings.advice.Flag;
import dev.pauseline.model.findings.advice.HeapLimits;
import dev.pauseline.model.jvm.JvmFact;
import dev.pauseline.model.series.SafepointField;
import dev.pauseline.model.source.Format;
import dev.pauseline.model.stats.Quantity;
import dev.pauseline.model.text.Units;
import java.util.ArrayList;
import java.util.List;

/** Settings that are seldom meant, and logging that the next incident will need. */
final class JvmSetupRule {
    static final Rule RULE = new Rule("jvm-setup", "JVM set-up", "heap", Rule.Scope.JVM, JvmSetupRule::check);

    private static final double GB = 1 << 30;

    /** References fit in 32 bits below this. */
    private static final double COMPRESSED_OOPS_LIMIT = 32 * GB;

    private static final double SMALLEST_HEAP_FOR_G1 = 2 * GB;

    private final Evidence evidence;
    private final Jvm jvm;
    private final Advice advice;
    private final double maxHeap;
    private final List<String> faults = new ArrayList<>();

    private JvmSetupRule(Evidence evidence) {
        this.evidence = evidence;
        this.jvm = evidence.jvm;
        this.advice = evidence.advice();
        this.maxHeap = jvm.number(JvmFact.MAX_HEAP).orElse(Double.NaN);
    }

    private static Verdict check(Evidence evidence) {
        JvmSetupRule rule = new JvmSetupRule(evidence);
        rule.collector();
        rule.memory();
        rule.compressedOops();
        rule.logging();
        if (rule.faults.isEmpty()) {
            return Double.isNaN(rule.maxHeap) ? new Verdict.Lacking("the log's header") : Verdict.Clear.PASSED;
        }
        return new Finding(
                RULE,
                Severity.NOTE,
                String.join(" ", rule.faults),
                new Measurement("Settings to review", rule.faults.size(), 0, Quantity.COUNT),
                Episode.of(evidence.range, rule.faults.size()),
                rule.advice);
    }

    private void collector() {
        double cpus = jvm.number(JvmFact.CPUS).orElse(0);
        if (evidence.uses(Collector.SERIAL) && cpus > 1) {
            faults.add("The Serial collector works with one of " + Units.count(cpus) + " CPUs."
                    + (maxHeap < SMALLEST_HEAP_FOR_G1 ? " In a container under 2 GB, the JVM picks it unasked." : ""));
            advice.changeToG1("If that was not meant, choose a collector");
        }
    }

    private void memory() {
        double memory = jvm.number(JvmFact.PHYSICAL_MEMORY).orElse(Double.NaN);
        if (maxHeap > memory) {
            faults.add("The heap may grow to " + Units.bytes(maxHeap) + ", but there is only " + Units.bytes(memory)
                    + " of memory.");
            advice.lessHeap("Leave room for the rest of the process", new HeapLimits(jvm).fit(memory))
                    .set("Or, in place of -Xmx, size the heap by the memory", Flag.MAX_RAM_PERCENTAGE, 75);
        }
    }

    private void compressedOops() {
        boolean off = jvm.text(JvmFact.COMPRESSED_OOPS).orElse("").equals("Disabled")
                || jvm.flag(Flag.USE_COMPRESSED_OOPS.jvmName()).orElse("").equals("false");
        // A wider object alignment lets them reach past 32 GB.
        boolean on = jvm.text(JvmFact.COMPRESSED_OOPS).orElse("").startsWith("Enabled")
                || (!off && !jvm.flag("ObjectAlignmentInBytes").orElse("8").equals("8"));
        if (on || evidence.uses(Collector.Z) || !evidence.isHotSpot()) {
            return;
        }
        if (maxHeap >= COMPRESSED_OOPS_LIMIT && maxHeap < HeapLimits.SMALLEST_WORTH_LONG_REFERENCES) {
            faults.add("At " + Units.bytes(maxHeap) + " the heap is just too large for 4-byte references, so it"
                    + " may hold less than a smaller one.");
            advice.lessHeap("Stay below 32 GB", new HeapLimits(jvm).fit(31 * GB));
        } else if (off && maxHeap < COMPRESSED_OOPS_LIMIT) {
            faults.add("Compressed references are off, so each takes 8 bytes where 4 would do.");
            advice.set("Turn them on", Flag.USE_COMPRESSED_OOPS, true);
        }
    }

    private void logging() {
        Format format = evidence.timeline.source().format();
        boolean unified = format == Format.UNIFIED_LOG;
        if (evidence.pauses.isEmpty() || (!unified && format != Format.LEGACY_LOG)) {
            return;
        }
        List<String> missing = new ArrayList<>();
        if (!evidence.isTimed()) {
            missing.add("time stamps");
        }
        if (evidence.timeline.samples(SafepointField.class).isEmpty()) {
            missing.add("safepoints");
        }
        if (missing.isEmpty()) {
            return;
        }
        faults.add("The log has no " + String.join(" or ", missing) + ", so it cannot show "
                + (evidence.isTimed()
                        ? "stops that are not collections."
                        : "when, or for what share of the time, the application stopped."));
        if (unified) {
            advice.option("Log them", "-Xlog:gc*,safepoint:file=gc.log:time,uptime,level,tags");
        } else {
            advice.set("Log them", Flag.PRINT_GC_APPLICATION_STOPPED_TIME, true)
                    .with(Flag.PRINT_GC_DETAILS, true)
                    .with(Flag.PRINT_GC_DATE_STAMPS, true);
        }
    }
}
