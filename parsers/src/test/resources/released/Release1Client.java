import dev.pauseline.model.Collector;
import dev.pauseline.model.Event;
import dev.pauseline.model.EventKind;
import dev.pauseline.model.EventType;
import dev.pauseline.model.Events;
import dev.pauseline.model.Jvm;
import dev.pauseline.model.KeyFigures;
import dev.pauseline.model.TimeRange;
import dev.pauseline.model.Timeline;
import dev.pauseline.parsers.GcLogs;
import dev.pauseline.parsers.InputException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalLong;

/** Uses every member that release 1.0.0 (commit 531d4f6) promised, with its exact types. Never change it. */
public class Release1Client {
    public static void main(String[] args) throws InputException {
        List<Timeline> runs = GcLogs.read(Path.of(args[0]));
        Timeline run = runs.get(0);
        String name = run.name();
        Jvm jvm = run.jvm();
        Optional<Collector> collector = jvm.collector();
        TimeRange span = run.span();
        double from = span.from();
        double to = span.to();
        double length = span.length();
        print(name, collector.get(), from, to, length);

        Events pauses = run.pauses();
        int size = pauses.size();
        Event first = pauses.get(0);
        print(size, first.kind());
        for (Event pause : pauses) {
            EventKind kind = pause.kind();
            EventType type = pause.type();
            String typeName = type.name();
            String cause = type.cause();
            double start = pause.start();
            double duration = pause.durationSeconds();
            OptionalLong id = pause.gcId();
            print(id.getAsLong(), kind, typeName, cause, start, duration);
        }

        print(KeyFigures.of(run));
        print(KeyFigures.of(run, new TimeRange(0, 2)));

        print(Collector.SERIAL, Collector.PARALLEL, Collector.CMS, Collector.G1, Collector.SHENANDOAH, Collector.Z,
                Collector.EPSILON, Collector.OPENJ9, Collector.D);
        print(EventKind.YOUNG, EventKind.MIXED, EventKind.FULL, EventKind.DEGENERATED, EventKind.INITIAL_MARK,
                EventKind.REMARK, EventKind.CLEANUP, EventKind.RELOCATE, EventKind.OTHER_PAUSE, EventKind.CYCLE,
                EventKind.YOUNG_CYCLE, EventKind.CONCURRENT_PHASE);

        try {
            GcLogs.read(Path.of("absent.log"));
        } catch (InputException e) {
            IOException checked = e;
            print(checked.getMessage());
        }
    }

    private static void print(KeyFigures figures) {
        long count = figures.pauseCount();
        long full = figures.fullCount();
        double total = figures.totalPauseSeconds();
        OptionalDouble max = figures.maxPauseSeconds();
        OptionalDouble median = figures.percentileSeconds(50);
        OptionalDouble throughput = figures.throughputPercent();
        OptionalDouble rate = figures.allocationBytesPerSecond();
        print(count, full, total, max.orElse(-1), median.orElse(-1), throughput.orElse(-1), rate.orElse(-1));
    }

    private static void print(Object... values) {
        System.out.println(List.of(values));
    }
}
