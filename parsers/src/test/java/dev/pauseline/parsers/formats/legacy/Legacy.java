package dev.pauseline.parsers.formats.legacy;

import static dev.pauseline.parsers.TestLogs.text;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pauseline.model.Event;
import dev.pauseline.model.Phase;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.series.HeapField;
import dev.pauseline.parsers.formats.ReaderFeed;
import java.util.List;

/** What the tests of the legacy reader share. */
final class Legacy {
    static final double K = 1024;
    static final double M = 1024 * K;

    private Legacy() {}

    static List<Timeline> runs(String text) {
        return ReaderFeed.read(new LegacyFormat(), text);
    }

    static Timeline read(String text) {
        List<Timeline> runs = runs(text);
        assertThat(runs).hasSize(1);
        return runs.get(0);
    }

    static Timeline log(String log) {
        return read(text(log));
    }

    static double heap(Timeline run, Event event, HeapField field) {
        return run.heap().readings().get(field, run.heapRow(event.id()));
    }

    /** The path is as in "Other > Ref Proc". */
    static Phase phase(Event event, String path) {
        return event.phases().stream()
                .filter(phase -> phase.type().toString().equals(path))
                .findFirst()
                .orElseThrow(() -> new AssertionError("No " + path + " in " + event.phases()));
    }

    static List<String> warnings(Timeline run) {
        return run.diagnostics().warnings().stream()
                .map(warning -> warning.line() + ": " + warning.message())
                .toList();
    }
}
