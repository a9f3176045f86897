package dev.pauseline.parsers.formats.jfr;

import dev.pauseline.model.code.CodeBuilder;
import dev.pauseline.model.code.Frame;
import dev.pauseline.model.code.Origin;
import dev.pauseline.model.code.Stacks;
import dev.pauseline.model.code.TypeNames;
import dev.pauseline.parsers.formats.jfr.chunk.Struct;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;

/** Turns the origins that one chunk records into those of the model. */
final class Origins {
    private final CodeBuilder code;
    private final boolean onlyJava;
    private final Map<RecordedOrigin, Origin> origins = new HashMap<>();
    private final IdentityHashMap<Struct, Integer> stacks = new IdentityHashMap<>();
    private final IdentityHashMap<Struct, String> methods = new IdentityHashMap<>();

    Origins(CodeBuilder code) {
        this(code, false);
    }

    private Origins(CodeBuilder code, boolean onlyJava) {
        this.code = code;
        this.onlyJava = onlyJava;
    }

    /** Without the C and C++ frames that async-profiler puts on top, which would be taken for the application's. */
    static Origins ofJavaFrames(CodeBuilder code) {
        return new Origins(code, true);
    }

    Origin of(RecordedOrigin recorded) {
        return origins.computeIfAbsent(
                recorded,
                any -> code.origin(
                        recorded.stack().exists()
                                ? stacks.computeIfAbsent(recorded.stack(), this::stack)
                                : Stacks.EMPTY,
                        typeName(recorded.type()),
                        recorded.threadName()));
    }

    private int stack(Struct stack) {
        List<Frame> frames = new ArrayList<>();
        for (Struct frame : stack.parts("frames")) {
            String name = methods.computeIfAbsent(frame.part("method"), Origins::methodName);
            if (!name.isEmpty() && !(onlyJava && isOfC(frame))) {
                frames.add(new Frame(name, (int) Math.max(0, frame.has("lineNumber") ? frame.whole("lineNumber") : 0)));
            }
        }
        if (stack.isTrue("truncated") && !frames.isEmpty()) {
            frames.add(Frame.TRUNCATED);
        }
        return code.stack(frames);
    }

    /** A native method of Java has the same type of frame, but a true signature. */
    private static boolean isOfC(Struct frame) {
        return frame.part("method").text("descriptor").equals("()L;");
    }

    /** Empty for the glue behind lambdas and method handles, which a stack trace hides too. */
    private static String methodName(Struct method) {
        String type = typeName(method.part("type"));
        if (type.endsWith("$$Lambda") || method.isTrue("hidden")) {
            return "";
        }
        return (type.isEmpty() ? "" : type + ".") + method.text("name");
    }

    /** As in source code: "byte[]" for "[B". Empty if there is none. */
    static String typeName(Struct type) {
        return type.exists() ? TypeNames.readable(type.text("name")) : "";
    }
}
