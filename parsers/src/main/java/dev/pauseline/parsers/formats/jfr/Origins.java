package dev.pauseline.parsers.formats.jfr;

import dev.pauseline.model.code.CodeBuilder;
import dev.pauseline.model.code.Frame;
import dev.pauseline.model.code.Origin;
import dev.pauseline.model.code.Stacks;
import dev.pauseline.model.code.TypeNames;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import jdk.jfr.consumer.RecordedClass;
import jdk.jfr.consumer.RecordedFrame;
import jdk.jfr.consumer.RecordedMethod;
import jdk.jfr.consumer.RecordedStackTrace;
import org.jspecify.annotations.Nullable;

/** Turns the authors of one chunk into the model's origins. */
final class Origins {
    private final CodeBuilder code;
    private final Map<Author, Origin> origins = new HashMap<>();
    private final IdentityHashMap<RecordedStackTrace, Integer> stacks = new IdentityHashMap<>();
    private final IdentityHashMap<RecordedMethod, String> methods = new IdentityHashMap<>();

    Origins(CodeBuilder code) {
        this.code = code;
    }

    Origin of(Author author) {
        return origins.computeIfAbsent(
                author,
                any -> code.origin(
                        author.stack() == null ? Stacks.EMPTY : stacks.computeIfAbsent(author.stack(), this::stack),
                        typeName(author.type()),
                        author.threadName()));
    }

    private int stack(RecordedStackTrace stack) {
        List<Frame> frames = new ArrayList<>();
        for (RecordedFrame frame : stack.getFrames()) {
            RecordedMethod method = frame.getMethod();
            String name = method == null ? "" : methods.computeIfAbsent(method, Origins::methodName);
            if (!name.isEmpty()) {
                frames.add(new Frame(name, Math.max(0, frame.getLineNumber())));
            }
        }
        if (stack.isTruncated() && !frames.isEmpty()) {
            frames.add(Frame.TRUNCATED);
        }
        return code.stack(frames);
    }

    /** Empty for the glue behind lambdas and method handles, which a stack trace hides too. */
    private static String methodName(RecordedMethod method) {
        String type = typeName(method.getType());
        if (type.endsWith("$$Lambda") || (method.hasField("hidden") && method.isHidden())) {
            return "";
        }
        return (type.isEmpty() ? "" : type + ".") + Fields.text(method, "name");
    }

    /** As in source code: "byte[]" for "[B". Empty if there is none. */
    static String typeName(@Nullable RecordedClass type) {
        return type == null ? "" : TypeNames.readable(Fields.text(type, "name"));
    }
}
