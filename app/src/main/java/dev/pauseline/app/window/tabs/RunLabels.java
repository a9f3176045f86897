package dev.pauseline.app.window.tabs;

import dev.pauseline.app.format.TimeFormat;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.text.Units;

/** Tells runs apart in a list. */
public final class RunLabels {
    private RunLabels() {}

    /** "gc.log · G1 · 2026-03-01 14:30:00 to 14:35:10 UTC · 412 pauses". */
    public static String describe(Timeline run) {
        return run.name()
                + run.jvm()
                        .collector()
                        .map(collector -> " · " + collector.label())
                        .orElse("")
                + " · " + TimeFormat.of(run).format(run.span())
                + " · " + Units.count(run.pauses().size(), "pause");
    }
}
