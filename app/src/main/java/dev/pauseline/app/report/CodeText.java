package dev.pauseline.app.report;

import dev.pauseline.app.format.LogText;
import dev.pauseline.model.Collector;
import dev.pauseline.model.TimeRange;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.code.OwnCode;
import dev.pauseline.model.code.StackSamples;
import dev.pauseline.model.diagnosis.remedies.Recipes;
import dev.pauseline.model.findings.advice.Remedy;
import dev.pauseline.model.jvm.JvmFact;
import dev.pauseline.model.profile.Attribution;
import dev.pauseline.model.profile.Growth;
import dev.pauseline.model.profile.Leaks;
import dev.pauseline.model.profile.Profile;
import dev.pauseline.model.profile.Subject;
import dev.pauseline.model.source.RuntimeFamily;
import dev.pauseline.model.text.Units;
import dev.pauseline.model.text.Wording;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** What is said about a range's stacks: how far they can be trusted, and why there are none. */
public final class CodeText {
    private static final int MOST_PACKAGES = 5;

    private CodeText() {}

    /** "1.21 GB from 3,542 samples". */
    public static String amount(Subject subject, Profile profile) {
        return switch (subject) {
            case ALLOCATIONS -> Units.bytes(profile.bytes()) + " from " + Units.count(profile.count(), "sample");
            case LEAKS -> Units.count(profile.count(), "sampled object") + " still alive";
            case HUMONGOUS -> Units.count(profile.count(), "object") + ", " + Units.bytes(profile.bytes()) + " in all";
            case SYSTEM_GC -> Units.count(profile.count(), "call");
            case THREAD_STARTS -> Units.count(profile.count(), "thread") + " not ended";
            case MALLOC -> Units.bytes(profile.bytes()) + " in " + Units.count(profile.count(), "block");
        };
    }

    /** A sentence if the shares cannot be trusted, and otherwise nothing. */
    public static String doubt(Subject subject, Profile profile) {
        if (subject != Subject.ALLOCATIONS || profile.isEmpty() || !profile.hasTooFewSamples()) {
            return "";
        }
        return "Too few samples to trust the shares"
                + (profile.count() < Profile.ENOUGH_SAMPLES ? "." : ": a few heavy ones carry most of the bytes.");
    }

    /** "The objects of Shop.remember:9 are held by Session.state ← static Shop.SESSIONS.", for each suspect with a path. */
    public static List<String> holders(Leaks leaks) {
        return leaks.suspects().stream()
                .filter(suspect -> !suspect.path().isEmpty())
                .map(suspect -> LogText.oneLine(
                        "The objects of " + suspect.site().line().frame().brief() + " are held by "
                                + String.join(" ← ", suspect.path()) + "."))
                .toList();
    }

    /** Which code counts as the user's own, and why. */
    public static String ownCode(Timeline timeline) {
        Attribution attribution = Attribution.of(timeline);
        List<String> packages = attribution.ownCode().packages();
        if (packages.isEmpty()) {
            return "No code in the stacks looks like your own.";
        }
        List<String> shown = new ArrayList<>(packages.subList(0, Math.min(packages.size(), MOST_PACKAGES)));
        shown.replaceAll(name -> name.equals(OwnCode.DEFAULT_PACKAGE) ? "the default package" : LogText.oneLine(name));
        if (packages.size() > shown.size()) {
            shown.add(packages.size() - shown.size() + " more");
        }
        String names = Wording.list(shown);
        return switch (attribution.ownCode().basis()) {
            case GIVEN ->
                "Your own code is " + names + (attribution.showsOwnCode() ? "." : ", but no stack has any of it.");
            case MAIN_CLASS -> "Your own code is " + names + ", judging by the main class.";
            case STACKS -> "Your own code is " + names + ", judging by the stacks.";
        };
    }

    /** Why a table has no rows. */
    public static String whyEmpty(CodeTable table, Timeline timeline, TimeRange range) {
        boolean recorded = Recipes.isRecorded(timeline, table.subject());
        if (timeline.coverage().runtime() != RuntimeFamily.HOTSPOT
                && timeline.code().isEmpty()) {
            return "Stacks come from JFR, which this runtime's logs cannot be joined to.";
        }
        return switch (table.subject()) {
            case ALLOCATIONS ->
                recorded ? noAllocations(table, timeline, range) : "This run has no allocation samples with stacks.";
            case LEAKS -> noLeaks(Leaks.of(timeline, range).outcome());
            case HUMONGOUS -> noHumongous(timeline, recorded);
            case THREAD_STARTS ->
                recorded ? "No thread that was started in this range is left." : "No start of a thread was recorded.";
            case MALLOC ->
                recorded ? "All that malloc gave out in this range was freed." : "The JVM does not record malloc.";
            case SYSTEM_GC ->
                recorded
                        ? "Nothing called System.gc() in this range."
                        : "No call of System.gc() was recorded. That takes JDK 17 or later.";
        };
    }

    /** How to record what a table lacks; empty if the run has it, or cannot. */
    public static Optional<Remedy> recipe(CodeTable table, Timeline timeline) {
        boolean pointless = table == CodeTable.HUMONGOUS && !hasHumongousObjects(timeline);
        return pointless || Recipes.isRecorded(timeline, table.subject())
                ? Optional.empty()
                : Recipes.of(timeline, table.subject());
    }

    private static String noAllocations(CodeTable table, Timeline timeline, TimeRange range) {
        StackSamples samples = timeline.code().allocations();
        if (table != CodeTable.GREW || samples.firstFrom(range.from()) == samples.firstAfter(range.to())) {
            return "No allocation was sampled in this range.";
        }
        return Growth.hasRest(timeline, range)
                ? "No method allocated clearly faster in this range than in the rest of the run."
                : "Drag over a stretch of the charts, to see which methods allocated faster then than in the rest of the run.";
    }

    private static String noLeaks(Leaks.Outcome outcome) {
        return switch (outcome) {
            case NOT_RECORDED ->
                "This run has no samples of old objects. The JVM writes them when a recording stops or is dumped.";
            case NO_STACKS -> "The old objects were sampled without stacks, as settings=default does.";
            case MISLEADING_COLLECTOR ->
                "Under ZGC most sampled old objects are garbage that is yet to be collected, so they would point at the wrong code. Compare two class histograms instead.";
            case NO_GROWTH ->
                "What collections leave in the heap does not keep growing in this range, so no method is a suspect.";
            case TOO_FEW_SAMPLES, SUSPECTS ->
                "Too few samples: no method kept adding to the old objects of this range.";
        };
    }

    private static String noHumongous(Timeline timeline, boolean recorded) {
        if (!hasHumongousObjects(timeline)) {
            return "Only G1 and Shenandoah have humongous objects.";
        } else if (!recorded) {
            return "No large object was recorded. From JDK 16, the stock settings leave their event off.";
        }
        return timeline.jvm().number(JvmFact.REGION_SIZE).isPresent()
                ? "No humongous object was made in this range."
                : "The size of a region is unknown, so nothing tells which objects are humongous. Open the log with the recording.";
    }

    private static boolean hasHumongousObjects(Timeline timeline) {
        return timeline.jvm()
                .collector()
                .map(collector -> collector == Collector.G1 || collector == Collector.SHENANDOAH)
                .orElse(true);
    }
}
