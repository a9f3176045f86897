package dev.pauseline.app.cli;

import dev.pauseline.app.format.TypedTime;
import dev.pauseline.app.report.RunPart;
import dev.pauseline.model.KeyFigures;
import dev.pauseline.model.diagnosis.Diagnosis;
import dev.pauseline.model.diagnosis.Doubt;
import dev.pauseline.model.diagnosis.Health;
import dev.pauseline.model.source.ProblemKind;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code pauseline check}: a gate for builds. */
@Command(
        name = "check",
        description = "Fails if any JVM run exceeds a limit.",
        sortOptions = false,
        footerHeading = "%nExamples:%n",
        footer = {
            "  pauseline check gc.log --max-pause 200ms --p99 50ms --min-throughput 95 --no-full-gc",
            "  pauseline check gc.log --from 60s --p99 20ms    leave out the first minute",
            "  pauseline check gc.log --max-stalled 1          for ZGC and Shenandoah",
            "  pauseline check gc.log --fail-on critical       go by the verdict",
            "",
            "Exit codes: 0 within every limit, 1 a limit was exceeded, 2 the input cannot answer a limit."
        })
final class CheckCommand implements Callable<Integer> {
    private static final String FAIL_ON = "--fail-on";

    private final Terminal terminal;

    @Mixin
    final Inputs inputs = new Inputs();

    @Option(names = "--max-pause", paramLabel = "TIME", order = 1, description = "The longest pause allowed, as 200ms.")
    @Nullable
    String maxPause;

    @Option(names = "--p99", paramLabel = "TIME", order = 2, description = "The limit for the 99th percentile pause.")
    @Nullable
    String p99;

    @Option(
            names = "--min-throughput",
            paramLabel = "PERCENT",
            order = 3,
            description = "The least share of the time that must be free of pauses.")
    @Nullable
    String minThroughput;

    @Option(names = "--no-full-gc", order = 4, description = "Allow no full collection, not even for System.gc().")
    boolean noFullGc;

    @Option(
            names = "--max-stalled",
            paramLabel = "PERCENT",
            order = 5,
            description = "The largest share of the time in which ZGC or Shenandoah may stall or pace a thread.")
    @Nullable
    String maxStalled;

    @Option(
            names = FAIL_ON,
            paramLabel = "warning|critical",
            order = 6,
            description = "Allow no incident of this severity or above.")
    @Nullable
    String failOn;

    private final List<String> unanswered = new ArrayList<>();
    private boolean exceeded;

    CheckCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        List<Limit> limits = limits();
        Optional<Health> failing = Optional.ofNullable(failOn).map(CheckCommand::severity);
        List<RunPart> runs = inputs.every(terminal);
        List<KeyFigures> figures =
                runs.stream().map(run -> run.statistics().figures()).toList();
        boolean anyPause = figures.stream().anyMatch(run -> run.pauseCount() > 0);
        for (int i = 0; i < runs.size(); i++) {
            RunPart run = runs.get(i);
            ReadWarnings.print(run.timeline(), terminal);
            terminal.print(run.title());
            // A JVM that was restarted before its first collection says nothing against the other runs.
            boolean passedOver = anyPause && neverCollected(run, figures.get(i));
            if (passedOver) {
                terminal.print("  no pauses");
            } else {
                check(run, figures.get(i), limits);
            }
            failing.ifPresent(least -> judge(run, least, passedOver));
        }
        if (runs.stream()
                .flatMap(run -> run.timeline().diagnostics().warnings().stream())
                .anyMatch(warning -> warning.kind() == ProblemKind.OTHER_LEFT_OUT)) {
            unanswered.add("Part of the input was left out, so not every JVM may have been checked.");
        }
        if (inputs.lacksSource()) {
            unanswered.add("Not all of the investigation's sources were checked. Name your copies after it.");
        }
        unanswered.forEach(sentence -> terminal.note("pauseline: " + sentence));
        if (exceeded) {
            return ExitCode.LIMIT_EXCEEDED;
        }
        return unanswered.isEmpty() ? ExitCode.DONE : ExitCode.UNUSABLE;
    }

    private static boolean neverCollected(RunPart run, KeyFigures figures) {
        return Limit.whyIncomplete(run).isEmpty()
                && figures.knowsPauses()
                && figures.pauseCount() == 0
                && run.statistics().stalledPercent().orElse(0) == 0;
    }

    /** A run that is passed over can still fail, as by an OutOfMemoryError at its start. */
    private void judge(RunPart run, Health leastFailing, boolean passedOver) {
        Diagnosis diagnosis = Diagnosis.of(run.statistics());
        Health health = diagnosis.health();
        Optional<String> doubt = Limit.whyIncomplete(run)
                .or(() -> diagnosis
                        .doubt()
                        .filter(open -> health == Health.UNKNOWN || open.kind() != Doubt.Kind.UNSETTLED)
                        .map(Doubt::seen));
        String found = FAIL_ON + ": " + health.id()
                + diagnosis.incidents().stream()
                        .findFirst()
                        .map(worst -> ". " + worst.title())
                        .orElse("");
        if (health.compareTo(leastFailing) <= 0) {
            exceeded = true;
            terminal.print("  EXCEEDED  " + found);
        } else if (doubt.isEmpty()) {
            terminal.print("  ok        " + found);
        } else if (!passedOver) {
            cannotAnswer(run, FAIL_ON, doubt.get());
        }
    }

    private void cannotAnswer(RunPart run, String option, String why) {
        terminal.print("  UNKNOWN   " + option);
        unanswered.add(run.title() + " cannot answer " + option + ": " + why + ".");
    }

    private void check(RunPart run, KeyFigures figures, List<Limit> limits) {
        boolean incomplete = Limit.whyIncomplete(run).isPresent();
        for (Limit limit : limits) {
            OptionalDouble measured = limit.measure(run.statistics());
            // Pauses that were not read could exceed a limit, but cannot undo an excess.
            if (measured.isEmpty() || (incomplete && limit.allows(measured.getAsDouble()))) {
                cannotAnswer(run, limit.kind().option, limit.whyUnknown(run, figures));
            } else {
                boolean allowed = limit.allows(measured.getAsDouble());
                exceeded |= !allowed;
                terminal.print((allowed ? "  ok        " : "  EXCEEDED  ") + limit.describe(measured.getAsDouble()));
            }
        }
    }

    private List<Limit> limits() {
        List<Limit> limits = new ArrayList<>();
        if (maxPause != null) {
            limits.add(duration(Limit.Kind.MAX_PAUSE, maxPause));
        }
        if (p99 != null) {
            limits.add(duration(Limit.Kind.P99, p99));
        }
        if (minThroughput != null) {
            limits.add(percent(Limit.Kind.MIN_THROUGHPUT, minThroughput));
        }
        if (maxStalled != null) {
            limits.add(percent(Limit.Kind.MAX_STALLED, maxStalled));
        }
        if (noFullGc) {
            limits.add(new Limit(Limit.Kind.NO_FULL_GC, 0));
        }
        if (limits.isEmpty() && failOn == null) {
            throw new CommandException(
                    "Give at least one limit: --max-pause, --p99, --min-throughput, --max-stalled, --no-full-gc"
                            + " or --fail-on.");
        }
        return limits;
    }

    private static Health severity(String typed) {
        return Stream.of(Health.WARNING, Health.CRITICAL)
                .filter(health -> health.id().equalsIgnoreCase(typed))
                .findFirst()
                .orElseThrow(() ->
                        new CommandException(FAIL_ON + " " + typed + " is no severity. Give warning or critical."));
    }

    private static Limit duration(Limit.Kind kind, String typed) {
        return new Limit(
                kind,
                TypedTime.duration(typed)
                        .orElseThrow(() -> new CommandException(kind.option + " " + typed
                                + " is no duration. Give one with its unit, as 200ms or 1.5s.")));
    }

    private static Limit percent(Limit.Kind kind, String typed) {
        String number = typed.strip().replaceFirst("%$", "");
        if (!number.matches("\\d+(\\.\\d+)?") || Double.parseDouble(number) > 100) {
            throw new CommandException(kind.option + " " + typed + " is no percentage. Give one up to 100, as 99.5.");
        }
        return new Limit(kind, Double.parseDouble(number));
    }
}
