package dev.pauseline.model.profile;

import dev.pauseline.model.Timeline;
import dev.pauseline.model.code.CodeBuilder;
import dev.pauseline.model.code.CodeLine;
import dev.pauseline.model.code.Frame;
import dev.pauseline.model.code.OwnCode;
import dev.pauseline.model.jvm.JvmFact;
import java.util.List;
import java.util.Optional;

/** The stack of a run's first OutOfMemoryError, or of its crash. */
public final class Failure {
    private Failure() {}

    /** The user's own line in it, or else the topmost that is not the JDK's. */
    public static Optional<CodeLine> line(Timeline timeline) {
        List<Frame> stack = timeline.code().failure();
        CodeBuilder alone = new CodeBuilder();
        alone.stack(stack);
        return OwnCode.of(
                        timeline.assumptions().ownCode(),
                        timeline.jvm().text(JvmFact.MAIN_CLASS),
                        alone.build().stacks())
                .nearest(stack)
                .or(() -> stack.stream()
                        .filter(frame -> !OwnCode.isJdk(frame))
                        .findFirst()
                        .map(frame -> new CodeLine(frame, Optional.empty())));
    }
}
