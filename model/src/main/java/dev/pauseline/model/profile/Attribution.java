package dev.pauseline.model.profile;

import dev.pauseline.model.Timeline;
import dev.pauseline.model.code.Code;
import dev.pauseline.model.code.CodeLine;
import dev.pauseline.model.code.Frame;
import dev.pauseline.model.code.Origin;
import dev.pauseline.model.code.OwnCode;
import dev.pauseline.model.jvm.JvmFact;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Says which line answers for each sample of a run: the nearest of the user's own, or else the sample's site. */
public final class Attribution {
    private static final Pattern MONITORING_THREAD =
            Pattern.compile("(RMI |JMX |JFR |Attach Listener|Notification Thread|Service Thread).*");
    private static final Pattern MONITORING_METHOD =
            Pattern.compile("(javax\\.management|com\\.sun\\.jmx|sun\\.management|jdk\\.management|jdk\\.jfr)\\..*");

    private final Code code;
    private final OwnCode ownCode;
    /** By stack, filled in as they are asked for. */
    private final AtomicReferenceArray<CodeLine> lines;

    private Attribution(Timeline timeline) {
        code = timeline.code();
        ownCode = OwnCode.of(timeline.assumptions().ownCode(), timeline.jvm().text(JvmFact.MAIN_CLASS), code.stacks());
        lines = new AtomicReferenceArray<>(code.stacks().size());
    }

    public static Attribution of(Timeline timeline) {
        return timeline.derived(Attribution.class, Attribution::new);
    }

    public OwnCode ownCode() {
        return ownCode;
    }

    /** Whether any stack has a frame of the user's own. */
    public boolean showsOwnCode() {
        return IntStream.range(1, code.stacks().size())
                .anyMatch(stack -> ownCode.has(code.stacks().top(stack)));
    }

    public CodeLine lineOf(Origin origin) {
        CodeLine line = lines.get(origin.stack());
        if (line == null) {
            line = ownCode.nearest(code.stacks().frames(origin.stack()))
                    .orElseGet(() -> new CodeLine(origin.site(), Optional.empty()));
            lines.set(origin.stack(), line);
        }
        return line;
    }

    /** The method of {@link #lineOf}, by which samples are grouped. */
    public String methodOf(Origin origin) {
        return lineOf(origin).frame().method();
    }

    /** Whether the JVM made it to serve JMX or the flight recorder, as it does for us while we watch. */
    public boolean isMonitoring(Origin origin) {
        List<Frame> frames = code.stacks().frames(origin.stack());
        return frames.stream().allMatch(OwnCode::isJdk)
                && (MONITORING_THREAD.matcher(origin.thread()).matches()
                        || frames.stream()
                                .anyMatch(frame -> MONITORING_METHOD
                                        .matcher(frame.method())
                                        .matches()));
    }
}
