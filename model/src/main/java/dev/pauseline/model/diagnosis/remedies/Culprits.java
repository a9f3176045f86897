package dev.pauseline.model.diagnosis.remedies;

import dev.pauseline.model.TimeRange;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.code.Frame;
import dev.pauseline.model.code.OldObject;
import dev.pauseline.model.diagnosis.evidence.Climb;
import dev.pauseline.model.diagnosis.evidence.Evidence;
import dev.pauseline.model.profile.Attribution;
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

    /** With a smaller share of the objects that stay, a line's part of the growth is too unsure to give. */
    private static final double MOST_PERCENT = 66;

    /** The rest is what any program keeps, so the share is not given. */
    private static final double NEARLY_ALL_PERCENT = 90;

    /** It would be rounded to 100%. */
    private static final double ALL_PERCENT = 99.5;

    /** Objects are made before they crowd the heap. */
    private static final double LEAD_SECONDS = 30;

    /** Any program starts a few threads that stay. */
    private static final int FEWEST_THREADS = 5;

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
            case THREAD_STARTS -> starter(range);
            case MALLOC -> taker(range);
            case LEAKS -> leak(range);
            case ALLOCATIONS -> allocator(range);
        };
    }

    /** JFR drops the outer frames of a deep stack, and the user's own can be among them. */
    private Culprit culprit(Subject subject, Site site, TimeRange range, String deed, String advice) {
        boolean cutOff = !Attribution.of(timeline).ownCode().has(site.line().frame())
                && timeline.code().stacks().frames(site.origin().stack()).contains(Frame.TRUNCATED);
        return new Culprit(
                subject,
                site.line(),
                range,
                deed,
                advice
                        + (cutOff
                                ? ". Its stack is cut short before any line of your own. Record with -XX:FlightRecorderOptions=stackdepth=256"
                                : ""));
    }

    private static Optional<Site> leader(List<Site> sites) {
        return sites.stream().findFirst().filter(site -> site.percent() >= LEAST_PERCENT);
    }

    private List<Site> ofProgram(Profile profile) {
        return profile.sites().stream().filter(this::isOfProgram).toList();
    }

    private boolean isOfProgram(Site site) {
        return !Attribution.of(timeline).isMonitoring(site.origin());
    }

    private Optional<Culprit> humongous(TimeRange range) {
        return leader(ofProgram(Profile.humongous(timeline, range)))
                .map(site -> culprit(
                        Subject.HUMONGOUS,
                        site,
                        range,
                        "made " + (site.percent() >= ALL_PERCENT ? "" : Wording.share(site.percent()) + " of ")
                                + "the humongous objects",
                        "Split or reuse the " + site.origin().type() + " of about "
                                + Units.bytes(site.bytes() / (double) site.count()) + " that "
                                + site.line().frame().brief() + " makes"
                                + site.line().through()));
    }

    private Optional<Culprit> starter(TimeRange range) {
        return leader(ofProgram(Profile.threadsLeft(timeline, range)))
                .filter(site -> site.count() >= FEWEST_THREADS)
                .map(site -> culprit(
                        Subject.THREAD_STARTS,
                        site,
                        range,
                        "starts " + (site.percent() >= NEARLY_ALL_PERCENT ? "" : Wording.share(site.percent()) + " of ")
                                + "them",
                        "End the threads that " + site.line().frame().brief() + " starts"
                                + site.line().through() + ", or use one pool with a bound"));
    }

    private Optional<Culprit> taker(TimeRange range) {
        return leader(ofProgram(Profile.unfreedBlocks(timeline, range)))
                .map(site -> culprit(
                        Subject.MALLOC,
                        site,
                        range,
                        "took " + Wording.share(site.percent()) + " of what was not freed",
                        "Close or free what " + site.line().frame().brief() + " makes"
                                + site.line().through()));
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
            String brief = site.line().brief();
            return culprit(
                    Subject.SYSTEM_GC,
                    site,
                    evidence.time.range,
                    (inJdk.isPresent() && site.frame().isApplication() ? "made the JDK call" : "called")
                            + " System.gc()" + share,
                    inJdk.map(frame -> frame.method().equals("java.nio.Bits.reserveMemory")
                                    ? "Direct buffers ran out at " + brief
                                            + ". Reuse them, or raise -XX:MaxDirectMemorySize"
                                    : "See what makes the JDK's " + frame.method() + " call System.gc()")
                            .orElse(
                                    site.line().library().isPresent()
                                            ? "Keep " + site.frame().brief() + " from calling System.gc() for "
                                                    + site.line().frame().brief()
                                            : "Remove the call of System.gc() at " + brief));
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
                            .map(Climb::bytesPerSecond)
                            .orElse(leaks.growthBytesPerSecond());
                    List<String> path = leaks.suspects().get(0).path();
                    return culprit(
                            Subject.LEAKS,
                            site,
                            evidence.time.range,
                            keptObjects(site.percent(), growth),
                            "Let go of the objects that " + site.line().frame().brief() + " makes"
                                    + site.line().through() + ", or limit their number"
                                    + (path.isEmpty() ? "" : ". They hang from " + path.get(path.size() - 1)));
                });
    }

    /** A site only makes the objects. What holds them is not known without a path. */
    private static String keptObjects(double percent, double growth) {
        if (percent >= NEARLY_ALL_PERCENT) {
            return "made the objects that stay, about " + Wording.growth(growth);
        }
        return "made " + Wording.share(percent) + " of the objects that stay"
                + (percent >= MOST_PERCENT ? ", about " + Wording.growth(growth * percent / 100) : "");
    }

    /** What was new at the time, or else what allocates most. */
    private Optional<Culprit> allocator(TimeRange range) {
        Profile profile = Profile.allocations(timeline, range);
        if (profile.hasTooFewSamples()) {
            return Optional.empty();
        }
        double rate = profile.bytes() / timeline.code().sampledSeconds(range.from(), range.to());
        return Growth.of(timeline, range).stream()
                .filter(growth -> isOfProgram(growth.site()))
                .findFirst()
                .filter(growth -> 100 * growth.gain() >= LEAST_PERCENT * rate)
                .map(growth -> allocator(
                        growth.site(),
                        range,
                        "allocated " + Units.bytesPerSecond(growth.gain()) + " more than in the rest of the run"))
                .or(() -> leader(ofProgram(profile))
                        .map(site -> allocator(
                                site, range, "allocated " + Wording.share(site.percent()) + " of all bytes")));
    }

    private Culprit allocator(Site site, TimeRange range, String deed) {
        return culprit(
                Subject.ALLOCATIONS,
                site,
                range,
                deed,
                "Allocate less, starting with the " + site.origin().type() + " at "
                        + site.line().brief());
    }
}
