package dev.pauseline.model.compare;

import dev.pauseline.model.Collector;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.compare.Contender.Standing;
import dev.pauseline.model.diagnosis.Health;
import dev.pauseline.model.diagnosis.incidents.Incident;
import dev.pauseline.model.findings.Severity;
import dev.pauseline.model.stats.RunStatistics;
import dev.pauseline.model.text.Units;
import dev.pauseline.model.text.Wording;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Which of several runs to take. All are judged after warm-up, and by one goal. */
public final class Choice {
    /** More cannot be told apart in one chart. */
    public static final int MOST_RUNS = 8;

    public enum Outcome {
        /** The pick meets the goal, or there is none. */
        WINNER,
        /** No run is known to meet the goal, and the pick comes nearest. */
        NEAREST,
        /** Each run failed or is too thin. */
        NONE
    }

    private final OptionalDouble goalSeconds;
    private final List<Contender> contenders;

    /** Best first: those that can win, or failing that, those that missed the goal. */
    private final List<Contender> ranked;

    /** Linear in the events of the runs. */
    public Choice(List<RunStatistics> runs) {
        List<ComparedRun> measured = ComparedRun.all(runs);
        goalSeconds = measured.get(0).timeline().assumptions().goalSeconds();
        List<String> names = namesOf(runs.stream().map(RunStatistics::timeline).toList());
        contenders = IntStream.range(0, runs.size())
                .mapToObj(i -> new Contender(names.get(i), measured.get(i)))
                .toList();
        List<Contender> eligible = standing(Standing.ELIGIBLE)
                .sorted(Comparator.comparing(Choice::gravestIncident, Comparator.reverseOrder())
                        .thenComparingDouble(Contender::lostPercent))
                .toList();
        ranked = eligible.isEmpty()
                ? standing(Standing.MISSES_GOAL)
                        .sorted(Comparator.comparingDouble(Contender::longestWaitSeconds))
                        .toList()
                : eligible;
    }

    /** Logs of several trials are often all called gc.log. */
    private static List<String> namesOf(List<Timeline> runs) {
        List<String> plain = runs.stream().map(Timeline::name).toList();
        List<String> withCollector = runs.stream()
                .map(run -> run.name()
                        + run.jvm()
                                .collector()
                                .map(Collector::label)
                                .map(" (%s)"::formatted)
                                .orElse(""))
                .toList();
        return IntStream.range(0, runs.size())
                .mapToObj(i -> Stream.of(plain, withCollector)
                        .filter(names -> Collections.frequency(names, names.get(i)) == 1)
                        .map(names -> names.get(i))
                        .findFirst()
                        .orElse(plain.get(i) + " (" + (i + 1) + ")"))
                .toList();
    }

    private static Severity gravestIncident(Contender contender) {
        return contender.run().diagnosis().incidents().stream()
                .map(Incident::severity)
                .findFirst()
                .orElse(Severity.NOTE);
    }

    private Stream<Contender> standing(Standing standing) {
        return contenders.stream().filter(contender -> contender.standing() == standing);
    }

    public OptionalDouble goalSeconds() {
        return goalSeconds;
    }

    /** In the order given. */
    public List<Contender> contenders() {
        return contenders;
    }

    public Optional<Contender> pick() {
        return ranked.stream().findFirst();
    }

    public Outcome outcome() {
        return pick().map(pick -> pick.standing() == Standing.ELIGIBLE ? Outcome.WINNER : Outcome.NEAREST)
                .orElse(Outcome.NONE);
    }

    public boolean hasHealthyWinner() {
        return outcome() == Outcome.WINNER
                && ranked.get(0).run().diagnosis().health() == Health.HEALTHY
                && !mayHaveBeenKilled(ranked.get(0));
    }

    private boolean mayHaveBeenKilled(Contender contender) {
        return contenders.stream().anyMatch(contender::breaksOffBefore);
    }

    /** Which run it is and why, with what speaks against it. */
    public String verdict() {
        List<String> sentences = new ArrayList<>();
        sentences.add(
                switch (outcome()) {
                    case WINNER -> winning(ranked.get(0));
                    case NEAREST -> nearest(ranked.get(0));
                    case NONE -> "No run can be chosen.";
                });
        if (outcome() == Outcome.WINNER) {
            sentences.addAll(reservations(ranked.get(0)));
        }
        standing(Standing.FAILED)
                .forEach(failed -> sentences.add(failed.name() + " cannot win: "
                        + Wording.asClause(failed.failure().orElseThrow().title()) + "."));
        standing(Standing.UNKNOWN)
                .forEach(thin -> sentences.add(
                        thin.name() + " cannot be judged: " + thin.whyUnknown().orElseThrow() + "."));
        return String.join(" ", sentences);
    }

    /** What the pick takes in CPU and memory, against the others; empty without one. */
    public String price() {
        return pick().map(pick -> Price.of(
                        pick,
                        contenders.stream()
                                .filter(other -> !other.equals(pick) && other.standing() != Standing.FAILED)
                                .toList()))
                .orElse("");
    }

    private String winning(Contender winner) {
        if (goalSeconds.isPresent() && ranked.size() == 1) {
            boolean hasOddOne = winner.longestWaitSeconds() > goalSeconds.getAsDouble();
            return winner.name() + " wins: it alone meets " + goal() + (hasOddOne ? " 99 times in 100, " : ", ")
                    + longestWait(winner) + ".";
        }
        String among = goalSeconds.isEmpty()
                ? " wins, with no goal set: "
                : " wins: of the " + ranked.size() + " runs that meet " + goal() + ", ";
        boolean passedOver = ranked.stream().anyMatch(other -> other.lostPercent() < winner.lostPercent());
        return winner.name() + among + "it is paused or stalled least (" + Units.percent(winner.lostPercent())
                + " of the time)" + (passedOver ? ", apart from runs with a graver incident." : ".");
    }

    private String nearest(Contender nearest) {
        return (standing(Standing.UNKNOWN).findAny().isPresent() ? "No run is known to meet " : "No run meets ")
                + goal() + ". " + nearest.name() + " comes nearest, " + longestWait(nearest) + ".";
    }

    private String goal() {
        return "your goal of " + Units.duration(goalSeconds.orElseThrow());
    }

    private static String longestWait(Contender contender) {
        double seconds = contender.longestWaitSeconds();
        if (seconds == 0) {
            return "with no pause after warm-up";
        }
        String kind = seconds == contender.run().value(Figure.LONGEST_STALL) ? "stall" : "pause";
        return "with a longest " + kind + " of " + Units.duration(seconds);
    }

    private List<String> reservations(Contender winner) {
        List<String> sentences = new ArrayList<>();
        winner.run().diagnosis().incidents().stream()
                .findFirst()
                .ifPresent(incident -> sentences.add("But it has an incident: "
                        + Wording.asClause(incident.cause().title()) + "."));
        winner.run()
                .diagnosis()
                .doubt()
                .filter(doubt -> sentences.isEmpty())
                .ifPresent(doubt -> sentences.add("But " + doubt.seen() + "."));
        if (mayHaveBeenKilled(winner)) {
            sentences.add("Its log stops early and without an exit, so make sure that it was not killed.");
        }
        if (ranked.size() > 1) {
            Conclusion.Outcome lead = Comparison.of(ranked.get(1).run(), winner.run())
                    .conclusion()
                    .outcome();
            if (lead != Conclusion.Outcome.BETTER && lead != Conclusion.Outcome.MIXED) {
                sentences.add("It is not clearly better than " + ranked.get(1).name() + ".");
            }
        }
        contenders.stream()
                .flatMap(other -> Conclusion.shortness("It", winner.run(), other.run()).stream())
                .findFirst()
                .ifPresent(clause -> sentences.add(clause + "."));
        return sentences;
    }
}
