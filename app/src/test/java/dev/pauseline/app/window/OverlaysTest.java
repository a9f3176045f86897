package dev.pauseline.app.window;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pauseline.app.window.chart.RunView;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

class OverlaysTest extends WindowFixture {
    private static final Path LOG = LOGS.resolve("../cases/code/culprits-jdk11.log.gz");
    private static final Path LATENCY = LOGS.resolve("../cases/code/culprits-jdk11-latency.csv.gz");

    @Test
    void aDroppedFileBecomesALaneThatOutlastsAReloadUntilItIsRemoved() {
        open(LOG);
        run(() -> window.drops().take(List.of(LATENCY)));
        awaitNode("None of 4 spikes was a GC pause.");
        click("#menu-overlay-1");
        click("Clock, Slow Limit");
        type("#overlay-slow", "15ms");
        click("OK");
        awaitNode("2 of 6 spikes were GC pauses");

        RunView before = onFx(this::view);
        run(() -> window.currentTab().getValue().reload());
        await("the reload", () -> window.currentRun().getValue() != null && !view().equals(before));
        awaitNode("2 of 6 spikes were GC pauses");
        click("#menu-overlay-1");
        click("Remove This Overlay");
        await("the lane to go", () -> find("#lane-overlay-1").isEmpty());
        assertThat(onFx(() -> view().timeline().overlays())).isEmpty();
    }

    @Test
    void theWindowAsksForAMissingUnitAndADroppedLogStillGetsATab() throws IOException {
        open(LOG);
        Path file = Files.writeString(folder.resolve("a.csv"), "uptime,latency\n1.5,2\n2.5,3\n");
        run(() -> window.drops().take(List.of(file)));
        awaitNode("Which unit?");
        click("OK");
        awaitNode("The slowest request took 3 ms.");
        run(() -> window.drops().take(List.of(G1_LOG)));
        await("a second tab", () -> window.tabs().size() == 2);
    }

    @Test
    void valuesThatAreDroppedWithALogLieOverThatLog() {
        open(G1_LOG);

        run(() -> window.drops().take(List.of(LATENCY, LOG)));

        awaitNode("None of 4 spikes was a GC pause.");
        assertThat(onFx(() -> window.tabs().get(1).paths())).containsExactly(LOG.toAbsolutePath());
        assertThat(onFx(() -> window.tabs().get(0).overlays().sources())).isEmpty();
    }

    @Test
    void oneClickMendsAClockThatIsOff() {
        Path files = LOG.resolveSibling("../../load-tools").normalize();
        open(files.resolve("jmeter-transactions-server.log.gz"));
        run(() -> window.drops().take(List.of(files.resolve("jmeter-transactions-300ms-ahead.jtl.gz"))));

        click("Shift it");

        awaitNode("3 of 5 spikes were GC pauses");
    }

    @Test
    void aDroppedRecordingJoinsOnlyTheLogOfItsOwnJvm() {
        open(LOG);
        run(() -> window.drops().take(List.of(LOG.resolveSibling("culprits-jdk11.jfr.gz"))));
        awaitNode("joined with culprits-jdk11.jfr.gz");
        assertThat(onFx(() -> window.tabs())).hasSize(1);
        assertThat(onFx(() -> view().timeline().pauses().size())).isEqualTo(57);

        open(G1_LOG);
        run(() -> window.drops().take(List.of(LOG.resolveSibling("culprits-jdk17.jfr.gz"))));
        await("a tab of its own", () -> window.tabs().size() == 3);
    }
}
