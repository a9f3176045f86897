package dev.pauseline.parsers.formats.reports;

import dev.pauseline.model.Coverage;
import dev.pauseline.model.build.Sample;
import dev.pauseline.model.build.TimelineBuilder;
import dev.pauseline.model.code.Frame;
import dev.pauseline.model.series.FatalErrorField;
import dev.pauseline.model.source.Diagnostics;
import dev.pauseline.model.source.ProblemKind;
import dev.pauseline.parsers.spi.FatalErrorHead;
import dev.pauseline.parsers.spi.Line;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Gathers the sections of one fatal error log. Any of them can be missing, since a dying JVM skips what fails. */
final class FatalErrorLog {
    private static final int MOST_HEAD_LINES = 100;
    private static final int MOST_FRAMES = 1024;

    private static final Pattern TIME = Pattern.compile("(?:Time|time): (.*?)(?: elapsed time.*)?");
    private static final Pattern ELAPSED = Pattern.compile("(?:Time: .* )?elapsed time: (\\d.*)");
    private static final Pattern COMPILER_THREAD = Pattern.compile("Current thread .*\"\\w+ CompilerThread.*");

    private final List<String> head = new ArrayList<>();
    private final DyingJvm jvm = new DyingJvm();
    private final MemoryFigures memory = new MemoryFigures();
    private final SystemFigures system = new SystemFigures();
    private final List<Frame> frames = new ArrayList<>();

    private boolean inHead = true;
    private boolean inStack;
    private boolean inCompiler;
    private boolean reachedEnd;
    private String clockTime = "";
    private double elapsed = Double.NaN;
    /** JDK 8 gives the time last of all. If the file breaks off, its latest event is the nearest to that. */
    private double latestEvent = Double.NaN;

    void read(String line) {
        inHead &= !line.startsWith("-----") && head.size() < MOST_HEAD_LINES;
        if (inHead && line.startsWith("#")) {
            head.add(line);
        }
        jvm.read(line);
        memory.read(line);
        system.read(line);
        readStack(line);
        readTime(line);
        reachedEnd |= line.startsWith("vm_info:");
    }

    /** The native frames hold the Java ones too, but can break off before them. */
    private void readStack(String line) {
        if (line.startsWith("Native frames:") || line.startsWith("Java frames:")) {
            frames.clear();
            inStack = true;
        } else if (line.isEmpty()) {
            inStack = false;
        } else if (inStack && frames.size() < MOST_FRAMES) {
            FatalErrorHead.javaFrame(line).ifPresent(frames::add);
        }
        inCompiler |= COMPILER_THREAD.matcher(line).matches();
    }

    private void readTime(String line) {
        Matcher match = TIME.matcher(line);
        if (match.matches()) {
            clockTime = match.group(1);
        } else if (line.startsWith("timezone: ")) {
            clockTime += line.substring("timezone:".length());
        } else if (line.startsWith("Event: ")) {
            double time = Line.of(line.substring("Event: ".length())).decimal();
            latestEvent = time > latestEvent || Double.isNaN(latestEvent) ? time : latestEvent;
        }
        match = ELAPSED.matcher(line);
        if (match.matches()) {
            elapsed = Line.of(match.group(1)).decimal();
        }
    }

    void describe(TimelineBuilder run) {
        run.coverage().pauses(Coverage.Pauses.NONE);
        // Older builds cut the elapsed time to whole seconds.
        double time = latestEvent > elapsed || Double.isNaN(elapsed) ? latestEvent : elapsed;
        run.stamp(time);
        if (!Double.isNaN(elapsed)) {
            ReportTime.in(clockTime).ifPresent(clock -> clock.anchor(run, elapsed));
        }
        head.forEach(line -> FatalErrorHead.read(line, run));
        jvm.describe(run.jvm());
        run.add(time, memory.reading());
        Sample<FatalErrorField> state = system.reading().set(FatalErrorField.IN_COMPILER, inCompiler ? 1 : 0);
        run.add(time, state);
        run.code().failure().set(frames);
        if (!reachedEnd) {
            run.diagnostics()
                    .warn(new Diagnostics.Problem(
                            ProblemKind.CUT_SHORT,
                            "the fatal error log breaks off, so it may lack the system's limits"));
        }
    }
}
