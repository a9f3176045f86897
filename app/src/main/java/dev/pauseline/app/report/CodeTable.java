package dev.pauseline.app.report;

import dev.pauseline.app.format.LogText;
import dev.pauseline.model.TimeRange;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.code.Origin;
import dev.pauseline.model.diagnosis.Diagnosis;
import dev.pauseline.model.profile.Attribution;
import dev.pauseline.model.profile.Growth;
import dev.pauseline.model.profile.Leaks;
import dev.pauseline.model.profile.Profile;
import dev.pauseline.model.profile.Site;
import dev.pauseline.model.profile.Subject;
import dev.pauseline.model.stats.MemoryPart;
import dev.pauseline.model.stats.Quantity;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/** The tables that say which code is behind a range of a run. Each row links to its stacks. */
public enum CodeTable {
    SITES("Sites", Subject.ALLOCATIONS),
    CLASSES("Classes", Subject.ALLOCATIONS),
    THREADS("Threads", Subject.ALLOCATIONS),
    GREW("Grew", Subject.ALLOCATIONS),
    LEAKS("Leaks", Subject.LEAKS),
    HUMONGOUS("Humongous", Subject.HUMONGOUS),
    SYSTEM_GC("System.gc()", Subject.SYSTEM_GC),
    THREAD_STARTS("Thread starts", Subject.THREAD_STARTS),
    MALLOC("malloc", Subject.MALLOC);

    private static final int MOST_ROWS = 500;
    private static final int MAJOR_ROWS = 8;
    private static final double MAJOR_PERCENT = 1;

    private final String label;
    private final Subject subject;

    CodeTable(String label, Subject subject) {
        this.label = label;
        this.subject = subject;
    }

    /** The table of a subject's sites. */
    public static CodeTable of(Subject subject) {
        return Stream.of(values())
                .filter(table -> table.subject == subject)
                .findFirst()
                .orElseThrow();
    }

    /** Any program starts threads, so a report lists those only while they grow. */
    public static Stream<CodeTable> worthTelling(Diagnosis diagnosis) {
        boolean threadsGrow =
                diagnosis.footprint().growing().stream().anyMatch(each -> each.part() == MemoryPart.THREADS);
        return Stream.of(values()).filter(table -> table != THREAD_STARTS || threadsGrow);
    }

    /** These tables without their minor rows, and none that is then empty. */
    public static List<ReportTable> brief(Timeline timeline, TimeRange range, CodeTable... wanted) {
        Map<Subject, Profile> profiles = new EnumMap<>(Subject.class);
        return Stream.of(wanted)
                .map(table -> table.of(
                        timeline,
                        range,
                        profiles.computeIfAbsent(table.subject, subject -> subject.profile(timeline, range))))
                .map(ReportTable::withoutMinorRows)
                .filter(table -> !table.rows().isEmpty())
                .toList();
    }

    public String label() {
        return label;
    }

    public Subject subject() {
        return subject;
    }

    /** The name by which a row of this table links to the samples of an origin. */
    public String nameOf(Origin origin, Attribution attribution) {
        return switch (this) {
            case CLASSES -> origin.type();
            case THREADS -> origin.thread();
            default -> attribution.methodOf(origin);
        };
    }

    /** The profile is that of the table's subject in this range. */
    public ReportTable of(Timeline timeline, TimeRange range, Profile profile) {
        double seconds = timeline.code().sampledSeconds(range.from(), range.to());
        return switch (this) {
            case SITES ->
                sites("Allocation site", profile.sites(), site -> site)
                        .figure("Share", site -> Quantity.PERCENT, Site::percent)
                        .figure("Rate", site -> Quantity.BYTES_PER_SECOND, site -> site.bytes() / seconds)
                        .make();
            case CLASSES -> shares("Allocated class", profile.classes(), seconds);
            case THREADS -> shares("Allocating thread", profile.threads(), seconds);
            case GREW ->
                sites("Site that grew", Growth.of(timeline, range), Growth::site)
                        .figure("In this range", growth -> Quantity.BYTES_PER_SECOND, Growth::bytesPerSecond)
                        .figure("Otherwise", growth -> Quantity.BYTES_PER_SECOND, Growth::usualBytesPerSecond)
                        .make();
            case LEAKS ->
                sites("Leak suspect", Leaks.of(timeline, range).suspects(), Leaks.Suspect::site)
                        .count("Objects", suspect -> suspect.site().count())
                        .time("Oldest", Leaks.Suspect::oldestSeconds)
                        .make();
            case HUMONGOUS ->
                sites("Maker of humongous objects", Profile.byCount(profile.sites()), site -> site)
                        .count("Objects", Site::count)
                        .figure("Mean size", site -> Quantity.BYTES, site -> site.bytes() / (double) site.count())
                        .make();
            case THREAD_STARTS ->
                sites("Starter of threads", profile.sites(), site -> site)
                        .count("Not ended", Site::count)
                        .make();
            case MALLOC ->
                sites("Taker of native memory", profile.sites(), site -> site)
                        .figure("Not freed", site -> Quantity.BYTES, Site::bytes)
                        .count("Blocks", Site::count)
                        .make();
            case SYSTEM_GC ->
                sites("Caller of System.gc()", Profile.byCount(profile.sites()), site -> site)
                        .count("Calls", Site::count)
                        .make();
        };
    }

    private static <T> TableMaker<T> sites(String heading, List<T> items, Function<T, Site> site) {
        return linked(
                        items,
                        item -> site.apply(item).method(),
                        item -> site.apply(item).percent())
                .text(heading, item -> LogText.oneLine(site.apply(item).line().brief()));
    }

    private static ReportTable shares(String heading, List<Profile.Share> shares, double seconds) {
        return linked(shares, Profile.Share::name, Profile.Share::percent)
                .text(heading, share -> LogText.oneLine(share.name()))
                .figure("Share", share -> Quantity.PERCENT, Profile.Share::percent)
                .figure("Rate", share -> Quantity.BYTES_PER_SECOND, share -> share.bytes() / seconds)
                .make();
    }

    private static <T> TableMaker<T> linked(List<T> items, Function<T, String> name, ToDoubleFunction<T> percent) {
        List<T> major = items.subList(0, Math.min(items.size(), MAJOR_ROWS));
        return new TableMaker<>(items.subList(0, Math.min(items.size(), MOST_ROWS)))
                .linking(item -> new ReportTable.Link.ToStacks(name.apply(item)))
                .minorIf(item -> percent.applyAsDouble(item) < MAJOR_PERCENT || !major.contains(item));
    }
}
