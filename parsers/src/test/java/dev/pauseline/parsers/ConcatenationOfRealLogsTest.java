package dev.pauseline.parsers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.pauseline.model.Event;
import dev.pauseline.model.Events;
import dev.pauseline.model.Phase;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.build.Concatenation;
import dev.pauseline.model.build.TimelineBuilder;
import dev.pauseline.model.store.Layout;
import dev.pauseline.model.store.Table;
import java.io.IOException;
import java.util.Optional;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ConcatenationOfRealLogsTest {
    private static final double SHIFT = 1000;

    @ParameterizedTest
    @ValueSource(strings = {"jdk17-g1-age-safepoint", "jdk11-g1-remset", "jdk21-zgc-generational", "jdk8-cms-fls"})
    void aRunAppendedToItselfIsThereTwice(String log) throws IOException {
        Timeline run = Logs.plainRun(Logs.text(log));
        TimelineBuilder builder = new TimelineBuilder(log, run.source().format());

        Concatenation.append(builder, run, 0);
        Concatenation.append(builder, run, SHIFT);
        Timeline twice = builder.build();

        assertThat(twice.span().length()).isCloseTo(run.span().length() + SHIFT, within(1e-6));
        assertRepeats(run, run.pauses(), twice, twice.pauses());
        assertRepeats(run, run.concurrent(), twice, twice.concurrent());
        assertThat(twice.series().keySet()).isEqualTo(run.series().keySet());
        run.series().forEach((fields, once) -> {
            Table<String> copies = twice.series().get(fields);
            assertThat(copies.size()).isEqualTo(2 * once.size());
            for (int row = 0; row < once.size(); row++) {
                int copy = once.size() + row;
                assertThat(copies.get(Layout.Sample.TIME, copy)).isEqualTo(once.get(Layout.Sample.TIME, row) + SHIFT);
                assertThat(copies.label(copy)).isEqualTo(once.label(row));
                assertThat(eventMillis(twice, copies, copy, SHIFT)).isEqualTo(eventMillis(run, once, row, 0));
                for (int field = 0; field < fields.getEnumConstants().length; field++) {
                    int column = Layout.Sample.FIRST_FIELD + field;
                    assertThat((Double) copies.get(column, copy)).isEqualTo((Double) once.get(column, row));
                }
            }
        });
    }

    private static void assertRepeats(Timeline run, Events once, Timeline twice, Events copies) {
        assertThat(copies.size()).isEqualTo(2 * once.size());
        for (int row = 0; row < once.size(); row++) {
            Event event = once.get(row);
            Event copy = copies.get(once.size() + row);
            assertThat(copy.type()).isEqualTo(event.type());
            assertThat(copy.start()).isCloseTo(event.start() + SHIFT, within(1e-6));
            assertThat(copy.lines()).isEqualTo(event.lines());
            assertThat(copy.phases().stream().map(Phase::value).toList())
                    .isEqualTo(event.phases().stream().map(Phase::value).toList());
            assertThat(twice.heapAround(copy)).isEqualTo(run.heapAround(event));
        }
    }

    /** When the sample's event began, if it has one. */
    private static Optional<Long> eventMillis(Timeline run, Table<String> series, int row, double shift) {
        double id = series.get(Layout.Sample.EVENT, row);
        return run.event(Double.isNaN(id) ? -1 : (long) id).map(event -> (long) ((event.start() - shift) * 1e3 + 1e-5));
    }
}
