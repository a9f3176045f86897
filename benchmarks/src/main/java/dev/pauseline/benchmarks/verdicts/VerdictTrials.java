package dev.pauseline.benchmarks.verdicts;

import dev.pauseline.app.report.VerdictText;
import dev.pauseline.model.diagnosis.Diagnosis;
import dev.pauseline.model.diagnosis.Health;
import dev.pauseline.model.diagnosis.sizing.Sizing;
import dev.pauseline.model.findings.Trouble;
import dev.pauseline.model.findings.Variant;
import dev.pauseline.model.findings.advice.Remedy;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.Stream;

/**
 * Takes a seed, the number of draws, and the homes of JDKs 17 or later. The truth is what was planted, and counts only
 * where the JVM's own lines bear it out. docs/findings.md has the command.
 */
public final class VerdictTrials {
    private enum Question {
        ALL_CLEAR("Sick runs, and leaks at three quarters of their time, that are not called healthy"),
        ALARM("Healthy runs without an incident"),
        CAUSE("Sick runs whose cause is named"),
        CURE("First remedies that cure"),
        LEAST_HEAP("Recommended minimums that cure");

        private final String label;

        Question(String label) {
            this.label = label;
        }
    }

    private record Answer(Question question, boolean right, String detail) {}

    /** The programs mostly sleep, so more of them than cores can run at once. */
    private static final int AT_ONCE = 3;

    private static final int FEWEST_SIGNS_OF_A_SMALL_HEAP = 4;

    private final Plant plant;
    private final Plant.Command command;
    private final List<String> launcher;
    private final Path log;
    private final List<Answer> answers = new ArrayList<>();

    private VerdictTrials(Plant plant, Plant.Command command, List<String> launcher, Path log) {
        this.plant = plant;
        this.command = command;
        this.launcher = launcher;
        this.log = log;
    }

    public static void main(String[] args) throws Exception {
        Random dice = new Random(Long.parseLong(args[0]));
        Path folder = Files.createDirectories(Path.of("benchmarks/target/verdicts"));
        Launchers launchers = new Launchers(folder, List.of(args).subList(2, args.length));
        List<Callable<List<Answer>>> trials = new ArrayList<>();
        for (int draw = 0; draw < Integer.parseInt(args[1]); draw++) {
            Plant plant = Plant.values()[draw % Plant.values().length];
            List<String> launcher = launchers.draw(dice);
            trials.add(
                    new VerdictTrials(plant, plant.draw(dice), launcher, folder.resolve(draw + "-" + plant + ".log"))
                            ::run);
        }
        ExecutorService pool = Executors.newFixedThreadPool(AT_ONCE);
        List<Future<List<Answer>>> results = pool.invokeAll(trials);
        pool.shutdown();
        List<Answer> all = new ArrayList<>();
        int voided = 0;
        for (Future<List<Answer>> result : results) {
            all.addAll(result.get());
            voided += result.get().isEmpty() ? 1 : 0;
        }
        print(all);
        System.out.println(voided + " of " + trials.size() + " draws did not turn out as planted, and do not count.");
    }

    private static void print(List<Answer> all) {
        all.stream()
                .filter(answer -> !answer.right())
                .forEach(answer -> System.out.println(answer.question() + " " + answer.detail()));
        for (Question question : Question.values()) {
            List<Answer> answers =
                    all.stream().filter(answer -> answer.question() == question).toList();
            System.out.println("| " + question.label + " | "
                    + answers.stream().filter(Answer::right).count() + " of " + answers.size() + " |");
        }
    }

    private List<Answer> run() throws IOException, InterruptedException {
        TrialRun run = TrialRun.of(launcher, command.flags(), command.program(), log);
        if (!turnedOutAsPlanted(run)) {
            return List.of();
        }
        Diagnosis diagnosis = run.diagnosis(1);
        if (plant.truth == Plant.Truth.HEALTHY) {
            answer(Question.ALARM, diagnosis.incidents().isEmpty(), VerdictText.sentence(diagnosis));
            return answers;
        }
        answer(Question.ALL_CLEAR, diagnosis.health() != Health.HEALTHY, "whole");
        answer(Question.CAUSE, namesTheCause(diagnosis), VerdictText.sentence(diagnosis));
        if (plant.truth == Plant.Truth.LEAK) {
            answer(Question.ALL_CLEAR, run.diagnosis(0.75).health() != Health.HEALTHY, "at three quarters");
        } else if (plant.truth != Plant.Truth.METASPACE) {
            tryCure(Question.CURE, firstFlags(diagnosis));
        }
        if (plant.truth == Plant.Truth.TOO_SMALL) {
            tryCure(
                    Question.LEAST_HEAP,
                    diagnosis
                            .sizing()
                            .map(sizing -> List.of("-Xmx" + (long) sizing.leastBytes()))
                            .orElse(List.of()));
        }
        return answers;
    }

    private boolean turnedOutAsPlanted(TrialRun run) throws IOException {
        return switch (plant.truth) {
            case HEALTHY -> !run.ranOutOfMemory() && run.distress() == 0;
            case LEAK, METASPACE -> run.ranOutOfMemory();
            case TOO_SMALL, YOUNG_TOO_LARGE -> !run.ranOutOfMemory() && run.distress() >= FEWEST_SIGNS_OF_A_SMALL_HEAP;
            case HUMONGOUS -> !run.ranOutOfMemory() && run.distress() > 0;
        };
    }

    private boolean namesTheCause(Diagnosis diagnosis) {
        Sizing.Fit fit = diagnosis.sizing().map(Sizing::fit).orElse(Sizing.Fit.FITS);
        Trouble cause = diagnosis.incidents().stream()
                .findFirst()
                .map(incident -> incident.cause().trouble())
                .orElse(null);
        return switch (plant.truth) {
            case HEALTHY -> cause == null;
            case LEAK -> cause == Trouble.LIVE_SET_GROWTH && fit == Sizing.Fit.GROWING;
            case TOO_SMALL -> fit == Sizing.Fit.TOO_SMALL;
            case HUMONGOUS -> cause == Trouble.HUMONGOUS_PRESSURE;
            case YOUNG_TOO_LARGE -> firstFlags(diagnosis).stream().anyMatch(flag -> flag.startsWith("-Xmn"));
            case METASPACE ->
                cause == Trouble.METASPACE_PRESSURE
                        || (cause == Trouble.OUT_OF_MEMORY
                                && diagnosis
                                        .findings()
                                        .find(Variant.OUT_OF_METASPACE)
                                        .isPresent());
        };
    }

    /** Of the verdict's first remedy that changes a setting, and does not only gather evidence. */
    private static List<String> firstFlags(Diagnosis diagnosis) {
        return diagnosis.incidents().stream()
                .limit(1)
                .flatMap(incident -> incident.remedies().stream())
                .filter(remedy ->
                        remedy.kind() != Remedy.Kind.INQUIRY && !remedy.flags().isEmpty())
                .findFirst()
                .map(Remedy::flags)
                .orElse(List.of());
    }

    /** Serial and Parallel need a full collection now and then. */
    private void tryCure(Question question, List<String> remedy) throws IOException, InterruptedException {
        List<String> flags =
                Stream.concat(command.flags().stream(), remedy.stream()).toList();
        TrialRun again = TrialRun.of(launcher, flags, command.program(), Path.of(log + "." + question));
        answer(
                question,
                !again.ranOutOfMemory() && again.distress() <= 1,
                remedy + " left " + again.distress() + " full collections and stalls");
    }

    private void answer(Question question, boolean right, String detail) {
        answers.add(new Answer(question, right, log.getFileName() + " " + command + ": " + detail));
    }
}
