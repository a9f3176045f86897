package dev.pauseline.app.format;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pauseline.app.report.KeyFigure;
import dev.pauseline.model.Collector;
import dev.pauseline.model.EventKind;
import dev.pauseline.model.EventType;
import dev.pauseline.model.build.EventDraft;
import dev.pauseline.model.build.TimelineBuilder;
import dev.pauseline.model.source.Format;
import dev.pauseline.model.stats.RunStatistics;
import dev.pauseline.model.text.Units;
import java.util.Set;
import org.junit.jupiter.api.Test;

class WordingTest {
    @Test
    void fullCollectionsAreUnknownWhereThePausesAre() {
        TimelineBuilder run = new TimelineBuilder("gc.log", Format.UNIFIED_LOG);
        run.jvm().collector(Collector.Z);
        EventDraft cycle = new EventDraft();
        cycle.kind = EventKind.CYCLE;
        cycle.start = 1;
        cycle.duration = 0.1;
        run.add(cycle);

        assertThat(KeyFigure.FULL.text(
                        new RunStatistics(run.build(), run.build().span())))
                .isEqualTo(Units.ABSENT);
    }

    @Test
    void onlyANameThatDoesNotTellItsKindIsGivenIt() {
        assertThat(EventText.name(new EventType(EventKind.YOUNG, "GC", "", Set.of())))
                .isEqualTo("GC · Young");
        assertThat(EventText.name(new EventType(EventKind.FULL, "Full GC", "", Set.of())))
                .isEqualTo("Full GC");
    }

    @Test
    void aLogsTextNeitherBreaksALineNorTurnsItAround() {
        assertThat(LogText.oneLine("a\tb\nc")).isEqualTo("a b c");
        assertThat(LogText.marked("a" + (char) 0x202e + "b" + (char) 1)).isEqualTo("a\ufffdb\ufffd");
    }
}
