package dev.pauseline.app.cli;

import dev.pauseline.app.cli.Answer.Status;
import dev.pauseline.app.format.PathNames;
import dev.pauseline.app.format.TypedTime;
import dev.pauseline.app.input.HeapGuardedReader;
import dev.pauseline.app.report.RunPart;
import dev.pauseline.model.Assumptions;
import dev.pauseline.model.diagnosis.Health;
import dev.pauseline.model.source.ProblemKind;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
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
            "  pauseline check gc.log --baseline main.log --goal 20ms --junit gc-check.xml",
            "",
            "Exit codes: 0 within every limit, 1 a limit was exceeded, 2 the input cannot answer a limit."
        })
final class CheckCommand implements Callable<Integer> {
    /** Stands in an answer for an option, where it is about what was not read. */
    private static final String WHOLE_INPUT = "all of the input was read";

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
            names = Gate.FAIL_ON,
            paramLabel = "warning|critical",
            order = 6,
            description = "Allow no incident of this severity or above.")
    @Nullable
    String failOn;

    @Option(
            names = Gate.BASELINE,
            paramLabel = "PATH",
            order = 7,
            description = "Allow no run that 'compare' finds worse or mixed against this one.")
    @Nullable
    String baseline;

    @Option(names = "--junit", paramLabel = "FILE", order = 8, description = "Also write the result as JUnit XML.")
    @Nullable
    String junit;

    @Mixin
    final GoalOption goal = new GoalOption();

    CheckCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        List<Limit> limits = limits();
        Optional<Health> failing = Optional.ofNullable(failOn).map(CheckCommand::severity);
        Assumptions given = goal.given();
        if (failOn == null && baseline == null && !given.isEmpty()) {
            throw new CommandException("--goal changes the verdict, so it needs --fail-on warning or --baseline.");
        } else if (failOn == null && baseline == null && limits.isEmpty()) {
            throw new CommandException("Give at least one limit: --max-pause, --p99, --min-throughput, --max-stalled,"
                    + " --no-full-gc, --fail-on or --baseline.");
        }
        Optional<Inputs> base = Optional.ofNullable(baseline).map(inputs::sameRangeOf);
        Optional<OutputTarget> report = junit == null ? Optional.empty() : Optional.of(reportTarget(junit, base));
        List<Answer> answers;
        try {
            List<RunPart> runs = AssumptionOptions.apply(given, inputs.every(terminal));
            answers = check(
                    runs,
                    new Gate(
                            limits,
                            failing,
                            base.isEmpty() ? Optional.empty() : Optional.of(latest(base.get(), given))));
            if (base.filter(Inputs::lacksSource).isPresent() || inputs.lacksSource()) {
                answers.add(leftOut("Not all of the investigation's sources were checked. Name your copies after it."));
            }
        } catch (IOException | RuntimeException | OutOfMemoryError failure) {
            // Or the server would show no result at all, or that of the build before.
            write(report, unanswered(limits, Cli.explain(failure)));
            throw failure;
        }
        answers.stream().filter(answer -> answer.status() == Status.UNKNOWN).forEach(this::explain);
        write(report, answers);
        if (answers.stream().anyMatch(answer -> answer.status() == Status.EXCEEDED)) {
            return ExitCode.LIMIT_EXCEEDED;
        }
        return answers.stream().anyMatch(answer -> answer.status() == Status.UNKNOWN)
                ? ExitCode.UNUSABLE
                : ExitCode.DONE;
    }

    /** OpenJ9's logs end in .xml too, and an option that lacks its value takes the next argument. */
    private OutputTarget reportTarget(String name, Optional<Inputs> base) throws IOException {
        List<Path> read = new ArrayList<>(inputs.sources.named());
        base.ifPresent(other -> read.addAll(other.sources.named()));
        OutputTarget target = OutputTarget.of(name, List.of("xml"), read);
        if (Files.isRegularFile(target.path()) && HeapGuardedReader.holdsGcData(target.path())) {
            throw new CommandException("Cannot write " + name + ": it is a GC log.");
        }
        return target;
    }

    private RunPart latest(Inputs base, Assumptions given) throws IOException {
        List<RunPart> runs = AssumptionOptions.apply(given, base.every(terminal));
        RunPart latest = runs.get(runs.size() - 1);
        ReadWarnings.print(latest.timeline(), terminal);
        if (runs.size() > 1) {
            terminal.note("The baseline is " + latest.title() + ", the latest.");
        }
        return latest;
    }

    private List<Answer> check(List<RunPart> runs, Gate gate) {
        boolean anyPause =
                runs.stream().anyMatch(run -> run.statistics().figures().pauseCount() > 0);
        List<Answer> all = new ArrayList<>();
        for (RunPart run : runs) {
            ReadWarnings.print(run.timeline(), terminal);
            terminal.print(run.title());
            List<Answer> answers = gate.answers(run, anyPause);
            answers.stream().map(CheckCommand::line).distinct().forEach(terminal::print);
            all.addAll(answers);
        }
        if (runs.stream()
                .flatMap(run -> run.timeline().diagnostics().warnings().stream())
                .anyMatch(warning -> warning.kind() == ProblemKind.OTHER_LEFT_OUT)) {
            all.add(leftOut("Part of the input was left out, so not every JVM may have been checked."));
        }
        return all;
    }

    private static String line(Answer answer) {
        return switch (answer.status()) {
            case OK -> "  ok        " + answer.option() + ": " + answer.text();
            case EXCEEDED -> "  EXCEEDED  " + answer.option() + ": " + answer.text();
            case UNKNOWN -> "  UNKNOWN   " + answer.option();
            case PASSED_OVER -> "  " + answer.text();
        };
    }

    private void explain(Answer unknown) {
        String subject =
                unknown.option().equals(WHOLE_INPUT) ? "" : unknown.run() + " cannot answer " + unknown.option() + ": ";
        terminal.note("pauseline: " + subject + unknown.text());
    }

    private Answer leftOut(String sentence) {
        return new Answer(inputName(), WHOLE_INPUT, Status.UNKNOWN, sentence);
    }

    private List<Answer> unanswered(List<Limit> limits, String why) {
        List<String> options = new ArrayList<>(
                limits.stream().map(limit -> limit.kind().option).toList());
        Optional.ofNullable(failOn).ifPresent(any -> options.add(Gate.FAIL_ON));
        Optional.ofNullable(baseline).ifPresent(any -> options.add(Gate.BASELINE));
        return options.stream()
                .map(option -> new Answer(inputName(), option, Status.UNKNOWN, why))
                .toList();
    }

    private String inputName() {
        List<Path> named = inputs.sources.named();
        return named.isEmpty() ? "input" : PathNames.of(named);
    }

    private static void write(Optional<OutputTarget> report, List<Answer> answers) throws IOException {
        if (report.isPresent()) {
            report.get().write(out -> JUnitReport.write(answers, out));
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
        return limits;
    }

    private static Health severity(String typed) {
        return Stream.of(Health.WARNING, Health.CRITICAL)
                .filter(health -> health.id().equalsIgnoreCase(typed))
                .findFirst()
                .orElseThrow(() -> new CommandException(
                        Gate.FAIL_ON + " " + typed + " is no severity. Give warning or critical."));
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
