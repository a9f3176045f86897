package dev.pauseline.app.export;

import dev.pauseline.app.format.LogText;
import dev.pauseline.model.code.Frame;
import dev.pauseline.model.profile.FlameGraph;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.StringJoiner;
import java.util.TreeMap;

/** The text that flamegraph.pl and speedscope read: a line for each stack, outermost frame first, and then its weight. */
public final class CollapsedStacks {
    private CollapsedStacks() {}

    public static void write(FlameGraph graph, OutputStream out) throws IOException {
        Map<String, Double> weights = new TreeMap<>();
        graph.forEachStack((frames, type, weight) -> {
            StringJoiner line = new StringJoiner(";").setEmptyValue(Frame.UNKNOWN.method());
            for (int i = frames.size() - 1; i >= 0; i--) {
                line.add(inert(frames.get(i).full()));
            }
            weights.merge(type.isEmpty() ? line.toString() : line + ";" + inert(type), weight, Double::sum);
        });
        Writer text = new BufferedWriter(new OutputStreamWriter(out, StandardCharsets.UTF_8));
        for (Map.Entry<String, Double> stack : weights.entrySet()) {
            text.write(stack.getKey() + " " + Math.round(stack.getValue()) + "\n");
        }
        text.flush();
    }

    /** A name must not begin a frame or a line of its own. */
    private static String inert(String name) {
        return LogText.oneLine(name).replace(';', ',');
    }
}
