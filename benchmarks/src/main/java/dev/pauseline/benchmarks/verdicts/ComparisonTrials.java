package dev.pauseline.benchmarks.verdicts;

import dev.pauseline.model.compare.Comparison;
import dev.pauseline.model.compare.Conclusion;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;

/**
 * Takes a seed, the number of draws, and the homes of JDKs 17 or later. Each draw runs a program three times, in a drawn
 * order: twice as it is, and once with twice the allocation or half the heap. The logs are kept, and a second call with
 * the same seed only judges them again. docs/command-line.md has the command.
 */
public final class ComparisonTrials {
    private enum Role {
        BASE,
        AGAIN,
        CHANGED
    }

    /** The programs mostly sleep. */
    private static final int AT_ONCE = 2;

    private static final int SECONDS = 15;

    /** One draw in so many is the server, and not a synthetic load. */
    private static final int DRAWS_A_SERVER = 5;

    private final String name;
    private final Path folder;
    private final List<String> launcher;
    private final Plant.Command asItIs;
    private final Plant.Command changed;
    private final List<Role> order = new ArrayList<>(List.of(Role.values()));

    private ComparisonTrials(int draw, Random dice, Launchers launchers, Path folder) {
        this.folder = folder;
        launcher = launchers.draw(dice);
        String collector = Plant.COLLECTORS.get(dice.nextInt(Plant.COLLECTORS.size()));
        boolean halvesHeap = draw % 2 == 1;
        boolean isServer = draw % DRAWS_A_SERVER == 0;
        int heap = 8 * dice.nextInt(12, 25);
        int live = heap / dice.nextInt(10, 16);
        String program = isServer
                ? Plant.SHOP + "CATALOGUE " + 3 * SECONDS + " " + live / 2
                : "Misleading rate " + SECONDS + " " + live;
        int load = (int) (heap * dice.nextDouble(0.5, 1));
        asItIs = command(collector, heap, program, load);
        changed =
                halvesHeap ? command(collector, heap / 2, program, load) : command(collector, heap, program, 2 * load);
        Collections.shuffle(order, dice);
        name = draw + "-" + collector + (isServer ? "-server" : "") + (halvesHeap ? "-heap" : "-allocation");
    }

    /**
     * On few cores, the optimising compiler would keep the server from serving its load for most of a run.
     *
     * @param load megabytes or requests a second
     */
    private static Plant.Command command(String collector, int heap, String program, int load) {
        return new Plant.Command(
                List.of(
                        "-XX:+Use" + collector + "GC",
                        "-Xms" + heap + "m",
                        "-Xmx" + heap + "m",
                        "-XX:TieredStopAtLevel=1"),
                program + " " + load);
    }

    public static void main(String[] args) throws Exception {
        Random dice = new Random(Long.parseLong(args[0]));
        Path folder = Files.createDirectories(Path.of("benchmarks/target/comparisons", args[0]));
        Launchers launchers = new Launchers(folder, List.of(args).subList(2, args.length));
        List<ComparisonTrials> trials = new ArrayList<>();
        List<Callable<Void>> runs = new ArrayList<>();
        for (int draw = 0; draw < Integer.parseInt(args[1]); draw++) {
            trials.add(new ComparisonTrials(draw, dice, launchers, folder));
            runs.add(trials.get(draw)::run);
        }
        ExecutorService pool = Executors.newFixedThreadPool(AT_ONCE);
        List<Future<Void>> results = pool.invokeAll(runs);
        pool.shutdown();
        for (Future<Void> result : results) {
            result.get();
        }
        System.out.println("Pairs of one build: " + outcomes(trials, Role.AGAIN, Conclusion.Outcome.SAME));
        System.out.println(
                "Twice the allocation or half the heap: " + outcomes(trials, Role.CHANGED, Conclusion.Outcome.WORSE));
    }

    /** Counts them, and prints each that is not the right one. */
    private static Map<Conclusion.Outcome, Integer> outcomes(
            List<ComparisonTrials> trials, Role other, Conclusion.Outcome right) throws IOException {
        Map<Conclusion.Outcome, Integer> counts = new EnumMap<>(Conclusion.Outcome.class);
        for (ComparisonTrials trial : trials) {
            Conclusion conclusion = Comparison.of(
                            new TrialRun(trial.log(Role.BASE)).timeline(), new TrialRun(trial.log(other)).timeline())
                    .conclusion();
            counts.merge(conclusion.outcome(), 1, Integer::sum);
            if (conclusion.outcome() != right) {
                System.out.println(trial.log(other).getFileName() + ": " + conclusion.sentence());
            }
        }
        return counts;
    }

    private Void run() throws IOException, InterruptedException {
        for (Role role : order) {
            if (!Files.exists(log(role))) {
                Plant.Command command = role == Role.CHANGED ? changed : asItIs;
                Path draft = Path.of(log(role) + ".part");
                TrialRun.of(launcher, command.flags(), command.program(), draft);
                Files.move(draft, log(role));
            }
        }
        return null;
    }

    private Path log(Role role) {
        return folder.resolve(name + "-" + role + ".log");
    }
}
