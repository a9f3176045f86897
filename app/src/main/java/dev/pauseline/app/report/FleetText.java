package dev.pauseline.app.report;

import dev.pauseline.app.format.TimeFormat;
import dev.pauseline.model.diagnosis.Doubt;
import dev.pauseline.model.diagnosis.evidence.Footprint;
import dev.pauseline.model.fleet.CrashLoop;
import dev.pauseline.model.fleet.Ending;
import dev.pauseline.model.fleet.Fleet;
import dev.pauseline.model.fleet.FleetRun;
import dev.pauseline.model.fleet.Member;
import dev.pauseline.model.fleet.SharedTrouble;
import dev.pauseline.model.source.TimeAxis;
import dev.pauseline.model.text.Units;
import dev.pauseline.model.text.Wording;
import java.time.Instant;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** What is said in words of a fleet and of its members. */
public final class FleetText {
    private static final int MOST_NAMED = 3;

    private FleetText() {}

    /** "8 JVMs · 11 runs · 2026-03-01 14:30:00 to 14:35:10 UTC". */
    public static String headline(Fleet fleet) {
        int members = fleet.members().size();
        List<String> parts = new ArrayList<>(List.of(Units.count(members, "JVM")));
        if (fleet.runCount() > members) {
            parts.add(Units.count(fleet.runCount(), "run"));
        }
        if (fleet.clock().axis().origin().isPresent()) {
            fleet.clock().rangeOf(fleet.members()).map(time(fleet)::format).ifPresent(parts::add);
        }
        return String.join(" · ", parts);
    }

    public static TimeFormat time(Fleet fleet) {
        return new TimeFormat(fleet.clock().axis(), TimeFormat.Mode.CLOCK);
    }

    /** Where to look first. */
    public static String verdict(Fleet fleet) {
        List<Member> members = fleet.members();
        if (members.size() == 1) {
            return verdict(members.get(0));
        }
        List<String> sentences = new ArrayList<>();
        fleet.sharedTroubles().forEach(trouble -> sentences.add(sentence(trouble, fleet)));
        List<Member> outliers = members.stream()
                .filter(member -> fleet.outlierReason(member).isPresent())
                .toList();
        if (outliers.size() == 1) {
            sentences.add(outliers.get(0).name() + " stands out: "
                    + fleet.outlierReason(outliers.get(0)).orElseThrow() + ".");
        } else if (!outliers.isEmpty()) {
            sentences.add(names(outliers) + " stand out.");
        }
        Set<Member> said = new HashSet<>(outliers);
        fleet.sharedTroubles().forEach(trouble -> said.addAll(trouble.members()));
        List<Member> others = members.stream()
                .filter(member -> member.severity().isPresent() && !said.contains(member))
                .toList();
        if (others.size() > MOST_NAMED && said.isEmpty()) {
            sentences.add(Units.count(others.size()) + " of " + Units.count(members.size(), "JVM") + " have trouble, "
                    + others.get(0).name() + " the worst.");
        } else if (!others.isEmpty()) {
            sentences.add(names(others) + (said.isEmpty() ? "" : " also") + (others.size() == 1 ? " has" : " have")
                    + " trouble.");
        }
        List<Member> unsettled = members.stream()
                .filter(member -> isUnsettled(member) && !said.contains(member))
                .toList();
        if (!unsettled.isEmpty()) {
            sentences.add(names(unsettled) + (unsettled.size() == 1 ? " has" : " have")
                    + " no incident yet, but may be heading for one.");
        }
        if (sentences.isEmpty()) {
            sentences.add(calm(fleet));
        }
        members.get(0).latestRun().diagnosis().goal().ifPresent(goal -> sentences.add(VerdictText.heldAgainst(goal)));
        return String.join(" ", sentences);
    }

    private static String calm(Fleet fleet) {
        long unjudged =
                fleet.members().stream().filter(member -> !isJudged(member)).count();
        long died = fleet.members().stream()
                .filter(member -> member.runs().stream().anyMatch(FleetRun::died))
                .count();
        if (unjudged == fleet.members().size()) {
            return "Too little to judge in any of these sources.";
        }
        return (unjudged == 0
                        ? "No incident in any JVM"
                        : "No incident in the " + Units.count(fleet.members().size() - unjudged, "JVM")
                                + " that could be judged")
                + (died > 0
                        ? ", but " + Units.count(died) + " ended abruptly at least once. " + Doubt.TO_SEE_A_KILL
                        : fleet.hasPeers() ? ", and none stands out." : ".");
    }

    private static String sentence(SharedTrouble trouble, Fleet fleet) {
        int count = trouble.members().size();
        String who = (count == trouble.groupSize() ? "all " : Units.count(count) + " of ")
                + Units.count(trouble.groupSize(), "JVM")
                + (trouble.groupSize() < fleet.members().size()
                        ? " like " + trouble.members().get(0).name()
                        : "");
        String what = (trouble.oneCause() ? "" : "most often ")
                + Wording.asClause(trouble.cause().title());
        return "Fleet-wide: " + who
                + trouble.onset()
                        .map(onset -> " got into trouble together, from " + clockTime(onset, fleet))
                        .orElse(" have the same trouble")
                + " (" + what + ").";
    }

    private static String clockTime(Instant instant, Fleet fleet) {
        return new TimeFormat(
                        new TimeAxis(
                                TimeAxis.Kind.ELAPSED,
                                Optional.of(instant),
                                fleet.clock().axis().zone()),
                        TimeFormat.Mode.CLOCK)
                .formatInFull(0);
    }

    private static String names(List<Member> members) {
        List<String> names = new ArrayList<>(members.stream()
                .limit(members.size() > MOST_NAMED ? MOST_NAMED - 1 : MOST_NAMED)
                .map(Member::name)
                .toList());
        if (names.size() < members.size()) {
            names.add(Units.count(members.size() - names.size()) + " more");
        }
        return Wording.list(names);
    }

    /** False if it has no incident, but cannot be called healthy. */
    public static boolean isJudged(Member member) {
        return member.severity().isPresent()
                || (!isUnsettled(member)
                        && member.runs().stream()
                                .anyMatch(run -> run.diagnosis().doubt().isEmpty()));
    }

    private static boolean isUnsettled(Member member) {
        return member.severity().isEmpty()
                && member.latestRun()
                        .diagnosis()
                        .doubt()
                        .filter(Doubt::isSignOfTrouble)
                        .isPresent();
    }

    /** Its restarts if it has any, and the verdict on its worst run. */
    public static String verdict(Member member) {
        return (restarts(member) + " " + worstRun(member)).strip();
    }

    /** The verdict on its worst run. Of several runs without an incident, that says only what the collector did. */
    static String worstRun(Member member) {
        FleetRun worst = member.worstRun();
        String sentence = VerdictText.brief(worst.diagnosis());
        if (member.runs().size() == 1) {
            return sentence;
        }
        return worst.worstIncident().isEmpty() && worst.diagnosis().doubt().isEmpty()
                ? "The collections show no incident."
                        + worst.diagnosis()
                                .goal()
                                .map(goal -> " " + VerdictText.heldAgainst(goal))
                                .orElse("") + (endedAbruptly(member) ? stepToSeeAKill(member) : "")
                : "Run " + (member.runs().indexOf(worst) + 1) + ": " + sentence;
    }

    /** "Restarted twice: 1 run exited and 1 ended abruptly.", or its crash loop; empty for one run. */
    public static String restarts(Member member) {
        if (member.runs().size() == 1) {
            return "";
        }
        List<FleetRun> replaced = member.runs().subList(0, member.runs().size() - 1);
        return member.crashLoop()
                .map(FleetText::sentence)
                .orElseGet(() -> "Restarted " + Wording.times(replaced.size())
                        + (!replaced.stream().allMatch(FleetRun::reachesEnd)
                                ? "."
                                : replaced.stream().allMatch(run -> run.ending().isEmpty())
                                        ? "; the log does not show how the runs ended."
                                        : ": " + endings(replaced) + "."));
    }

    private static String sentence(CrashLoop loop) {
        List<FleetRun> runs = loop.runs();
        DoubleSummaryStatistics lives =
                runs.stream().mapToDouble(FleetRun::lifeSeconds).summaryStatistics();
        String after = "after "
                + (lives.getMax() < 1.1 * lives.getMin()
                        ? "about " + Units.duration(lives.getAverage())
                        : Units.duration(lives.getMin()) + " to " + Units.duration(lives.getMax()))
                + " each";
        boolean alike = runs.stream().map(FleetRun::ending).distinct().count() == 1;
        return "Crash loop: " + Units.count(runs.size(), "run") + " in a row "
                + (alike ? verb(runs.get(0).ending()) + ", " + after : "died, " + after + " (" + endings(runs) + ")")
                + ".";
    }

    private static String endings(List<FleetRun> runs) {
        Map<String, Long> counts = runs.stream()
                .collect(Collectors.groupingBy(run -> verb(run.ending()), LinkedHashMap::new, Collectors.counting()));
        List<String> parts = new ArrayList<>();
        counts.forEach((verb, count) ->
                parts.add((parts.isEmpty() ? Units.count(count, "run") : Units.count(count)) + " " + verb));
        return Wording.list(parts);
    }

    private static String stepToSeeAKill(Member member) {
        return member.runs().stream()
                        .anyMatch(run -> run.diagnosis().footprint().sight() == Footprint.Sight.BLIND)
                ? " " + Doubt.TO_SEE_A_KILL
                : "";
    }

    private static String verb(Optional<Ending> ending) {
        return ending.map(how -> switch (how) {
                    case EXIT -> "exited";
                    case OUT_OF_MEMORY -> "ran out of memory";
                    case CRASH -> "crashed";
                    case ABRUPT -> "ended abruptly";
                })
                .orElse("left no sign");
    }

    /** What the words for its endings do and do not mean; empty if they speak for themselves. */
    public static String endingsNote(Member member) {
        return endedAbruptly(member)
                ? "An abrupt run lacks the lines that a JVM logs as it exits. The log cannot tell a kill from a crash, and the JVM may have lived on after its last line."
                : "";
    }

    private static boolean endedAbruptly(Member member) {
        return member.runs().stream().anyMatch(run -> run.ending().equals(Optional.of(Ending.ABRUPT)));
    }
}
