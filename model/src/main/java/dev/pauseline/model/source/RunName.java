package dev.pauseline.model.source;

import java.util.ArrayList;
import java.util.List;

/**
 * What people call a run.
 *
 * @param source a file's name, or "pid 4312"
 * @param sender the pod or process within it; empty if that tells nothing apart
 * @param number which of the sender's runs it is, from 1; 0 for the only one
 */
public record RunName(String source, String sender, int number) {
    public static RunName of(String source) {
        return new RunName(source, "", 0);
    }

    public RunName unnumbered() {
        return new RunName(source, sender, 0);
    }

    /** "gc.log", "app.log (orders-2)", "gc.log (run 3)". */
    public String text() {
        List<String> details = new ArrayList<>();
        if (!sender.isEmpty()) {
            details.add(sender);
        }
        if (number > 0) {
            details.add("run " + number);
        }
        return details.isEmpty() ? source : source + " (" + String.join(", ", details) + ")";
    }
}
