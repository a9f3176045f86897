package dev.pauseline.parsers.formats.legacy;

import static dev.pauseline.parsers.TestLogs.text;
import static dev.pauseline.parsers.formats.legacy.Legacy.log;
import static dev.pauseline.parsers.formats.legacy.Legacy.read;
import static dev.pauseline.parsers.formats.legacy.Legacy.runs;
import static dev.pauseline.parsers.formats.legacy.Legacy.warnings;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pauseline.model.Collector;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.series.FreeSpaceField;
import java.util.List;
import org.junit.jupiter.api.Test;

class RestartsAndCutsTest {
    private static final String PAUSE = "[GC 900K->300K(2000K), 0.0100000 secs]\n";

    @Test
    void eachJvmInAFileIsARunWithItsOwnHeader() {
        List<Timeline> runs = runs(text("jdk8-cms-failures") + text("jdk8-g1-plain") + text("jdk7-serial-details"));
        assertThat(runs.stream().map(run -> run.jvm().collector().orElseThrow()))
                .containsExactly(Collector.CMS, Collector.G1, Collector.SERIAL);
        assertThat(runs.stream().map(run -> run.pauses().size())).containsExactly(112, 113, 24);
    }

    @Test
    void aRepeatedHeaderAloneIsNoRestart() {
        String text = text("jdk8-g1-plain");
        String header = text.substring(0, text.indexOf("\n2026") + 1);
        int middle = text.indexOf("\n2026", text.length() / 2) + 1;
        assertThat(read(text.substring(0, middle) + header + text.substring(middle))
                        .pauses()
                        .size())
                .isEqualTo(113);
    }

    @Test
    void uptimeThatFallsBackIsARestartEvenInTheMiddleOfACutLine() {
        List<Timeline> runs = runs("80.000: " + PAUSE + "90.000: [GC 900K->3 1.000: " + PAUSE);
        assertThat(runs.stream().map(run -> run.pauses().start(0))).containsExactly(80.0, 1.0);
        assertThat(warnings(runs.get(0))).containsExactly("2: the log ends inside a pause");
    }

    @Test
    void datesShowARestartThoughTheUptimeRises() {
        assertThat(runs("2026-03-01T10:00:00.000+0000: 5.000: " + PAUSE + "2026-03-01T12:00:00.000+0000: 9.000: "
                        + PAUSE))
                .hasSize(2);
    }

    @Test
    void anUptimeThatLostItsFirstDigitsIsNoRestart() {
        Timeline run = read("2026-03-01T10:00:00.000+0000: 1500.000: " + PAUSE + "10.000: " + PAUSE);
        assertThat(run.span().from()).isEqualTo(1500);
    }

    @Test
    void aLogThatEndsInsideAPauseNamesItsLine() {
        String text = text("jdk8-cms-fls");
        Timeline run =
                read(text.substring(0, text.indexOf("Total Free Space: 5986046") + "Total Free Space: 59".length()));
        assertThat(run.pauses().size()).isZero();
        assertThat(warnings(run)).containsExactly("4: the log ends inside a pause");
        assertThat(run.samples(FreeSpaceField.class).size()).isEqualTo(1);
    }

    @Test
    void aG1PauseCountsThoughItsDetailsAreCut() {
        String text = text("jdk7-g1-details");
        Timeline run = read(text.substring(0, text.indexOf("[Object Copy")));
        assertThat(run.pauses().duration(0))
                .isEqualTo(log("jdk7-g1-details").pauses().duration(0));
        assertThat(warnings(run)).containsExactly("4: the log ends inside the details of a pause");
    }

    @Test
    void aLogThatBeginsInsideAPauseDropsItAndSaysSo() {
        for (String[] cut : new String[][] {{"jdk8-cms-details", "Desired"}, {"jdk7-g1-details", "      [Scan RS"}}) {
            String text = text(cut[0]);
            Timeline run = read(text.substring(text.indexOf(cut[1])));
            assertThat(run.pauses().size()).isEqualTo(read(text).pauses().size() - 1);
            assertThat(warnings(run)).containsExactly("1: the log begins inside an event");
        }
    }

    @Test
    void aStartWithoutAnEndCostsOnlyThatPause() {
        Timeline run = read("1.000: " + PAUSE + "2.000: [GC\n3.000: " + PAUSE);
        assertThat(run.pauses().size()).isEqualTo(2);
        assertThat(warnings(run)).containsExactly("2: a pause breaks off before its duration");
    }
}
