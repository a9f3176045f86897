package dev.pauseline.model.diagnosis.remedies;

import dev.pauseline.model.TimeRange;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.code.Frame;
import dev.pauseline.model.code.OldObject;
import dev.pauseline.model.diagnosis.evidence.Evidence;
import dev.pauseline.model.diagnosis.evidence.LiveTrend;
import dev.pauseline.model.profile.Growth;
import dev.pauseline.model.profile.Leaks;
import dev.pauseline.model.profile.Profile;
import dev.pauseline.model.profile.Site;
import dev.pauseline.model.profile.Subject;
import dev.pauseline.model.text.Units;
import dev.pauseline.model.text.Wording;
import java.util.List;
import java.util.Optional;

/** Finds the line of code behind a trouble. */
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

    Culprits(Evidence evidence) {
        this.evidence = evidence;
        this.timeline = evidence.timeline;
    }

    /** Takes the range of the trouble. */
    Optional<Culprit> find(Subject subject, TimeRange range) {
        if (timeline.code().isEmpty()) {
            return Optional.empty();
        }
        return switch (subject) {
            case HUMONGOUS ->
                humongous(new TimeRange(range.from() - LEAD_SECONDS, range.to()).clippedTo(evidence.time.range));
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
        Profile calls = Profile.systemGcs(timeline, evidence.time.range);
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
                    evidence.time.range,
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
        Leaks leaks = Leaks.of(timeline, evidence.time.range);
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
                            evidence.time.range,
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
