package dev.pauseline.parsers.read;

import dev.pauseline.model.Events;
import dev.pauseline.model.TimeRange;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.build.TimelineBuilder;
import dev.pauseline.model.source.Diagnostics;
import dev.pauseline.model.source.Format;
import dev.pauseline.model.source.ProblemKind;
import dev.pauseline.model.source.RunName;
import dev.pauseline.model.source.SourceText;
import dev.pauseline.model.source.TimeAxis;
import dev.pauseline.parsers.files.FileName;
import dev.pauseline.parsers.files.FileProblems;
import dev.pauseline.parsers.files.Limits;
import dev.pauseline.parsers.spi.RefusedInputException;
import java.io.UncheckedIOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiPredicate;

/** The runs of a read, which it puts in order and names. */
final class RunList {
    private static final double SAME_START_SECONDS = 1;
    private static final double OVERLAP_SECONDS = 0.01;

    /** The runs of one file or one rotated log, in the order in which they were written. */
    final class Group {
        private final FileName name;
        private final long modifiedMillis;

        private Group(FileName name, long modifiedMillis) {
            this.name = name;
            this.modifiedMillis = modifiedMillis;
        }

        TimelineBuilder start(Format format, String sender, SourceText text) {
            TimelineBuilder builder = new TimelineBuilder(name.simple(), format);
            builder.text(text);
            add(new Run(this, sender, builder));
            return builder;
        }

        /** For a builder that has taken over the other's run. */
        void replace(TimelineBuilder earlier, TimelineBuilder later) {
            runs.replaceAll(run -> run.builder() == earlier ? new Run(this, run.sender(), later) : run);
        }

        void warn(ProblemKind kind, String message) {
            for (Run run : runs) {
                if (run.group() == this) {
                    run.builder().diagnostics().warn(Diagnostics.Problem.NO_LINE, kind, message);
                }
            }
        }

        void discard() {
            remove(this);
        }
    }

    private record Run(Group group, String sender, TimelineBuilder builder) {}

    private final List<Run> runs = new ArrayList<>();
    private final Map<RunNames.Origin, Integer> starts = new HashMap<>();

    Group group(FileName name, long modifiedMillis) {
        return new Group(name, modifiedMillis);
    }

    /** Readers cannot throw a checked exception, so one run too many is refused with an unchecked one. */
    private void add(Run run) {
        FileName name = run.group().name;
        if (runs.size() >= Limits.RUNS) {
            throw new UncheckedIOException(
                    new RefusedInputException(name.full() + " takes the input past " + Limits.RUNS
                            + " JVM runs. If several JVMs wrote into it with nothing to tell their lines apart, log each"
                            + " to a file of its own."));
        }
        RunNames.Origin origin = new RunNames.Origin(name.withoutRotation(), run.sender());
        run.builder().identify(origin.file().full(), run.sender(), starts.merge(origin, 1, Integer::sum));
        runs.add(run);
    }

    /** Also for a group that another thread read. */
    void remove(Group group) {
        for (Run run : runs) {
            if (run.group() == group) {
                starts.merge(new RunNames.Origin(group.name.withoutRotation(), run.sender()), -1, Integer::sum);
            }
        }
        runs.removeIf(run -> run.group() == group);
    }

    /** Takes the runs that another thread read, as if they had been read next. */
    void addAll(RunList later) {
        later.runs.forEach(this::add);
    }

    boolean isEmpty() {
        return runs.isEmpty();
    }

    /** In the order in which they were started. */
    List<TimelineBuilder> builders() {
        return runs.stream().map(Run::builder).toList();
    }

    void warnOf(FileProblems problems) {
        for (Run run : runs) {
            problems.warningsFor(run.group().name).forEach(run.builder().diagnostics()::warn);
        }
    }

    void warnOfGarbling() {
        for (Run run : runs) {
            if (run.builder().build().diagnostics().isGarbled()) {
                run.builder()
                        .diagnostics()
                        .warn(
                                Diagnostics.Problem.NO_LINE,
                                ProblemKind.DAMAGED,
                                "over a tenth of the GC lines are not understood, so the figures are incomplete; the lines"
                                        + " may have been wrapped or cut off on their way");
            }
        }
    }

    /** The groups that may be of parts out of order: with runs that seem to be one JVM, or pauses that go back in time. */
    Set<Group> disordered() {
        Set<Group> groups = groupsWhere((run, other) -> isEarlierPart(run, other) || isLeaptOver(run, other));
        for (Run run : runs) {
            if (run.builder().build().diagnostics().warnings().stream()
                    .anyMatch(warning -> warning.kind() == ProblemKind.OUT_OF_ORDER)) {
                groups.add(run.group());
            }
        }
        groups.removeIf(group -> runs.stream()
                .anyMatch(run ->
                        run.group() == group && !canShowOneJvm(run.builder().build())));
        return groups;
    }

    /** The test takes a run, and the one before it from the same sender. */
    private Set<Group> groupsWhere(BiPredicate<Timeline, Timeline> test) {
        Set<Group> disordered = new LinkedHashSet<>();
        for (int i = 1; i < runs.size(); i++) {
            Run previous = runs.get(i - 1);
            Run run = runs.get(i);
            if (previous.group() == run.group()
                    && previous.sender().equals(run.sender())
                    && test.test(run.builder().build(), previous.builder().build())) {
                disordered.add(run.group());
            }
        }
        return disordered;
    }

    /** For what could not be put in order. */
    void warnOfDisorder() {
        for (Group group : groupsWhere(RunList::isEarlierPart)) {
            group.warn(
                    ProblemKind.OUT_OF_ORDER,
                    "these runs may be rotated parts of one log, joined out of order, but nothing in them proves"
                            + " it; if so, open the parts themselves to see them as one");
        }
    }

    /** With uptime and clock, both show when their JVM started. With less, one must end before the other begins. */
    private static boolean isEarlierPart(Timeline run, Timeline other) {
        double startsApart = other.axis().origin().flatMap(run.axis()::timeAt).orElse(Double.NaN);
        TimeRange span = run.span();
        if (Double.isNaN(startsApart)) {
            return run.axis().kind() == TimeAxis.Kind.UPTIME
                    && run.pauses().size() > 0
                    && span.to() <= other.span().from() + OVERLAP_SECONDS;
        }
        return Math.abs(startsApart) < SAME_START_SECONDS
                && Math.abs(span.from() - other.span().from()) > SAME_START_SECONDS
                && span.from() < other.span().to();
    }

    /** By uptimes alone, a short run after a restart would seem the first part of the run before it. */
    private static boolean canShowOneJvm(Timeline run) {
        return run.axis().origin().isPresent()
                || run.pauses().isEmpty()
                || run.jvm().flag("UseGCLogFileRotation").filter("true"::equals).isPresent()
                || (run.axis().kind() == TimeAxis.Kind.UPTIME
                        && !Double.isNaN(run.pauses().gcId(0)));
    }

    /** As gc.log.2 is by the run that goes from gc.log.1 to gc.log.10. */
    private static boolean isLeaptOver(Timeline run, Timeline other) {
        Events pauses = run.pauses();
        if (pauses.isEmpty() || !(pauses.start(0) > other.span().from())) {
            return false;
        }
        int next = other.pauses().firstFrom(pauses.start(0));
        return next < other.pauses().size() && other.pauses().start(next) > pauses.start(pauses.size() - 1);
    }

    /** Oldest first. */
    List<Timeline> build() {
        if (runs.size() == 1) {
            return List.of(runs.get(0).builder().build());
        }
        List<Run> ordered = oldestFirst();
        List<RunName> names = RunNames.of(ordered.stream()
                .map(run -> new RunNames.Origin(run.group().name, run.sender()))
                .toList());
        List<Timeline> timelines = new ArrayList<>();
        for (int i = 0; i < ordered.size(); i++) {
            ordered.get(i).builder().name(names.get(i));
            timelines.add(ordered.get(i).builder().build());
        }
        return List.copyOf(timelines);
    }

    /** By clock time, or where a run has none by its file's. One file's runs stay in the order written. */
    private List<Run> oldestFirst() {
        record Dated(Run run, long millis) {}
        List<Dated> dated = new ArrayList<>();
        for (int i = 0; i < runs.size(); i++) {
            Run run = runs.get(i);
            Timeline timeline = run.builder().build();
            long millis = timeline.axis()
                    .instantAt(timeline.span().from())
                    .map(Instant::toEpochMilli)
                    .orElse(run.group().modifiedMillis);
            boolean follows = i > 0 && runs.get(i - 1).group() == run.group();
            dated.add(new Dated(run, follows ? Math.max(millis, dated.get(i - 1).millis()) : millis));
        }
        return dated.stream()
                .sorted(Comparator.comparingLong(Dated::millis))
                .map(Dated::run)
                .toList();
    }
}
