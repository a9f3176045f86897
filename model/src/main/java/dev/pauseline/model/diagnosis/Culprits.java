package dev.pauseline.model.diagnosis;

import dev.pauseline.model.TimeRange;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.code.Frame;
import dev.pauseline.model.code.OldObject;
import dev.pauseline.model.findings.CodeAdvice;
import dev.pauseline.model.findings.Evidence;
import dev.pauseline.model.findings.Finding;
import dev.pauseline.model.findings.Findings;
import dev.pauseline.model.findings.LiveTrend;
import dev.pauseline.model.findings.Wording;
import dev.pauseline.model.findings.advice.Recipes;
import dev.pauseline.model.findings.advice.Remedy;
import dev.pauseline.model.profile.Growth;
import dev.pauseline.model.profile.Leaks;
import dev.pauseline.model.profile.Profile;
import dev.pauseline.model.profile.Site;
import dev.pauseline.model.profile.Subject;
import dev.pauseline.model.text.Units;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Names the code behind the findings that code can explain, or says how to record the stacks that would. */
final class Culprits {
    /** A method with a smaller share is one of many, and is not named. */
    private static final double LEAST_PERCENT = 25;

    private static final double MOST_PERCENT = 66;
    private static final double NEARLY_ALL_PERCENT = 90;
    private static final double ALL_PERCENT = 99.5;

    /** Objects are made before they crowd the heap. */
    private static final double LEAD_SECONDS = 30;

    private final Evidence evidence;
    private final Timeline timeline;
    private final Map<String, Culprit> byFinding = new HashMap<>();

    Culprits(Evidence evidence) {
        this.evidence = evidence;
        this.timeline = evidence.timeline;
    }

    /** The same findings, with remedies that name the code or say how to find it. */
    Findings name(Findings findings) {
        return new Findings(
                findings.found().stream().map(this::named).toList(), findings.unchecked(), findings.passed());
    }

    /** For a finding that has been through {@link #name}. */
    Optional<Culprit> of(Finding finding) {
        return Optional.ofNullable(byFinding.get(finding.id()));
    }

    private Finding named(Finding finding) {
        Subject subject = subjectOf(finding);
        if (subject == null) {
            return finding;
        }
        List<Remedy> remedies = new ArrayList<>(finding.remedies());
        Optional<Culprit> culprit = timeline.code().isEmpty() ? Optional.empty() : find(subject, finding);
        if (culprit.isPresent()) {
            byFinding.put(finding.id(), culprit.get());
            remedies.removeIf(remedy -> CodeAdvice.ALL.contains(remedy.advice()));
            remedies.add(0, new Remedy(culprit.get().advice(), List.of()));
        } else if (finding.isHarmful() && !Recipes.isRecorded(timeline, subject)) {
            int general = remedies.stream()
                    .map(remedy -> CodeAdvice.ALL.contains(remedy.advice()))
                    .toList()
                    .indexOf(true);
            Recipes.of(timeline, subject)
                    .ifPresent(recipe -> remedies.add(general < 0 ? remedies.size() : general + 1, recipe));
        }
        return finding.withRemedies(remedies);
    }

    private static @Nullable Subject subjectOf(Finding finding) {
        boolean asksForCode = finding.remedies().stream().anyMatch(remedy -> CodeAdvice.ALL.contains(remedy.advice()));
        return switch (finding.id()) {
            case "humongous-pressure" -> Subject.HUMONGOUS;
            case "explicit-gc" -> asksForCode ? Subject.SYSTEM_GC : null;
            case "live-set-growth" -> asksForCode ? Subject.LEAKS : null;
            case "out-of-memory" -> finding.variant().equals("heap") ? Subject.LEAKS : null;
            case "frequent-young-collections", "time-paused", "collector-outrun" -> Subject.ALLOCATIONS;
            default -> null;
        };
    }

    private Optional<Culprit> find(Subject subject, Finding finding) {
        TimeRange range = finding.range();
        return switch (subject) {
            case HUMONGOUS ->
                humongous(new TimeRange(range.from() - LEAD_SECONDS, range.to()).clippedTo(evidence.range));
            case SYSTEM_GC -> caller();
            case LEAKS -> leak(range);
            case ALLOCATIONS -> allocator(range);
        };
    }

    private static Optional<Site> leader(List<Site> sites) {
        return sites.stream().findFirst().filter(site -> site.percent() >= LEAST_PERCENT);
    }

    private Optional<Culprit> humongous(TimeRange range) {
        return leader(Profile.humongous(timeline, range).sites())
                .map(site -> new Culprit(
                        Subject.HUMONGOUS,
                        site.frame(),
                        range,
                        "made " + (site.percent() >= ALL_PERCENT ? "" : Wording.share(site.percent()) + " of ")
                                + "the humongous objects",
                        "Split or reuse the " + site.origin().type() + " of about "
                                + Units.bytes(site.bytes() / (double) site.count()) + " that "
                                + site.frame().brief() + " makes"));
    }

    private Optional<Culprit> caller() {
        Profile calls = Profile.systemGcs(timeline, evidence.range);
        return leader(calls.sites()).map(site -> {
            // The JDK itself calls it, above all when direct buffers run out.
            Optional<Frame> inJdk = timeline
                    .code()
                    .stacks()
                    .frames(site.origin().stack())
                    .stream()
                    .filter(frame -> !frame.method().matches("java\\.lang\\.(System|Runtime)\\.gc"))
                    .findFirst()
                    .filter(frame -> !frame.isApplication());
            String share = site.count() == calls.count()
                    ? ""
                    : " " + Units.count(site.count()) + " of " + Wording.times(calls.count());
            String brief = site.frame().brief();
            return new Culprit(
                    Subject.SYSTEM_GC,
                    site.frame(),
                    evidence.range,
                    (inJdk.isPresent() && site.frame().isApplication() ? "made the JDK call" : "called")
                            + " System.gc()" + share,
                    inJdk.map(frame -> frame.method().equals("java.nio.Bits.reserveMemory")
                                    ? "Direct buffers ran out at " + brief
                                            + ". Reuse them, or raise -XX:MaxDirectMemorySize"
                                    : "See what makes the JDK's " + frame.method() + " call System.gc()")
                            .orElse("Remove the call of System.gc() at " + brief));
        });
    }

    /** A recording that ended before the trouble began cannot tell of it. */
    private Optional<Culprit> leak(TimeRange trouble) {
        List<OldObject> objects = timeline.code().oldObjects();
        if (objects.isEmpty() || objects.get(0).seenAt() < trouble.from() - LEAD_SECONDS) {
            return Optional.empty();
        }
        Leaks leaks = Leaks.of(timeline, evidence.range);
        return leader(leaks.suspects().stream().map(Leaks.Suspect::site).toList())
                .map(site -> {
                    double growth = evidence.liveTrend()
                            .growth()
                            .map(LiveTrend.Rise::bytesPerSecond)
                            .orElse(leaks.growthBytesPerSecond());
                    List<String> path = leaks.suspects().get(0).path();
                    return new Culprit(
                            Subject.LEAKS,
                            site.frame(),
                            evidence.range,
                            site.percent() >= MOST_PERCENT
                                    ? "holds on to about "
                                            + Wording.growth(
                                                    site.percent() >= NEARLY_ALL_PERCENT
                                                            ? growth
                                                            : growth * site.percent() / 100)
                                    : "made " + Wording.share(site.percent()) + " of the objects that stay",
                            "Let go of the objects that " + site.frame().brief() + " makes, or limit their number"
                                    + (path.isEmpty() ? "" : ". They hang from " + path.get(path.size() - 1)));
                });
    }

    /** What was new at the time, or else what allocates most. */
    private Optional<Culprit> allocator(TimeRange range) {
        Profile profile = Profile.allocations(timeline, range);
        if (profile.hasTooFewSamples()) {
            return Optional.empty();
        }
        double rate = profile.bytes() / timeline.code().sampledSeconds(range.from(), range.to());
        return Growth.of(timeline, range).stream()
                .findFirst()
                .filter(growth -> 100 * growth.gain() >= LEAST_PERCENT * rate)
                .map(growth -> allocator(
                        growth.site(),
                        range,
                        "allocated " + Units.bytesPerSecond(growth.gain()) + " more than in the rest of the run"))
                .or(() -> leader(profile.sites())
                        .map(site -> allocator(
                                site, range, "allocated " + Wording.share(site.percent()) + " of all bytes")));
    }

    private static Culprit allocator(Site site, TimeRange range, String deed) {
        return new Culprit(
                Subject.ALLOCATIONS,
                site.frame(),
                range,
                deed,
                "Allocate less, starting with the " + site.origin().type() + " at "
                        + site.frame().brief());
    }
}
