package dev.pauseline.parsers.formats.unified;

import static dev.pauseline.parsers.TestLogs.text;
import static dev.pauseline.parsers.formats.unified.UnifiedLogs.durations;
import static dev.pauseline.parsers.formats.unified.UnifiedLogs.read;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.pauseline.model.Collector;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.source.TimeAxis;
import dev.pauseline.parsers.spi.Line;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class UnifiedDecoratorsTest {
    private static final int DECORATORS = 12;
    private static final int CLOCKS = 0b0001011;
    private static final int UPTIMES = 0b1010100;
    private static final int NANO_TIME = 0b0100000;
    private static final String ALL = text("unified/jdk21-serial-all-decorators");

    /** None, each alone, and random sets. Bit 0 is "time" and bit 11 "tags". */
    static IntStream sets() {
        IntStream alone = IntStream.rangeClosed(0, DECORATORS).map(bit -> (1 << bit) % (1 << DECORATORS));
        return IntStream.concat(alone, new Random(1).ints(60, 0, 1 << DECORATORS));
    }

    @ParameterizedTest
    @MethodSource("sets")
    void anySetGivesTheSameRun(int set) {
        Timeline expected = read(ALL);
        Timeline timeline = read(ALL.lines().map(line -> keep(line, set)).collect(Collectors.joining("\n")));

        assertThat(durations(timeline)).isNotEmpty().isEqualTo(durations(expected));
        assertThat(timeline.pauses().phases().size())
                .isEqualTo(expected.pauses().phases().size());
        assertThat(timeline.jvm().collector()).contains(Collector.SERIAL);
        assertThat(timeline.diagnostics().notUnderstood()).isZero();
        int last = timeline.pauses().size() - 1;
        if ((set & UPTIMES) != 0) {
            assertThat(timeline.axis().kind()).isEqualTo(TimeAxis.Kind.UPTIME);
            assertThat(timeline.pauses().start(last))
                    .isCloseTo(expected.pauses().start(last), within(0.002));
        } else if ((set & (CLOCKS | NANO_TIME)) != 0) {
            assertThat(timeline.axis().kind()).isEqualTo(TimeAxis.Kind.ELAPSED);
            assertThat(timeline.pauses().start(last))
                    .isCloseTo(expected.pauses().start(last) - expected.span().from(), within(0.002));
        } else {
            assertThat(timeline.axis().kind()).isEqualTo(TimeAxis.Kind.SEQUENCE);
        }
        assertThat(timeline.axis().origin().isPresent()).isEqualTo((set & CLOCKS) != 0);
    }

    @Test
    void theOriginIsTheClockLessTheUptime() {
        TimeAxis axis = read("[2024-03-01T00:00:10.250+0545][70.000s] GC(9) Pause Remark 5M->5M(9M) 1.000ms")
                .axis();

        assertThat(axis.origin()).contains(Instant.parse("2024-02-29T18:14:00.250Z"));
        assertThat(axis.zone()).contains(ZoneOffset.of("+05:45"));
    }

    @Test
    void applicationOutputChangesNothing() {
        String text = text("jdk17-g1-leak");
        String noise = "[INFO] Pause Young (Normal) 12M->3M(64M) 4.500ms\nTotal Free Space: 3\n12% done... ";

        Timeline timeline = read(text.replace("\n[", "\n" + noise + "["));

        assertThat(durations(timeline)).isEqualTo(durations(read(text)));
        assertThat(timeline.diagnostics().application())
                .isEqualTo(2 * (text.lines().count() - 1));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "[INFO] Pause Young 12M->3M(64M) 4.500ms",
                "[2024-03-01 10:00:00] Using G1 today",
                "[gc] started",
                "[0.001s][warning][gc] -XX:+PrintGCDetails is deprecated. Will use -Xlog:gc* instead.",
                "[0.032s][info][class,load] java.lang.Object source: shared objects file",
                "[GC (Allocation Failure)  16384K->2544K(62976K), 0.0083290 secs]",
                "GC(many) things"
            })
    void doesNotClaimOtherLines(String line) {
        assertThat(new UnifiedFormat().recognises(Line.of(line))).isFalse();
    }

    private static String keep(String line, int set) {
        StringBuilder kept = new StringBuilder();
        int at = 0;
        for (int bit = 0; bit < DECORATORS; bit++) {
            int end = line.indexOf(']', at) + 1;
            kept.append((set >> bit & 1) == 1 ? line.substring(at, end) : "");
            at = end;
        }
        return kept + line.substring(set == 0 ? at + 1 : at);
    }
}
