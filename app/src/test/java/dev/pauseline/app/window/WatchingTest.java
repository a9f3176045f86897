package dev.pauseline.app.window;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pauseline.app.cli.CollectingJvm;
import dev.pauseline.app.window.watch.Notification;
import dev.pauseline.model.findings.Severity;
import dev.pauseline.parsers.live.reaching.Target;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** A window that is left running. */
class WatchingTest extends WindowFixture {
    private final List<Notification> notifications = new CopyOnWriteArrayList<>();

    @BeforeEach
    void listen() {
        window.watching().notifyThrough(notifications::add);
    }

    private static String pause(int uptime, String millis) {
        return "[" + uptime + ".000s][info][gc] GC(" + uptime + ") Pause Young (Normal) (G1 Evacuation Pause)"
                + " 300M->100M(1000M) " + millis + ".000ms\n";
    }

    /** Returns once it is followed. It has an incident already. */
    private Path follow() throws IOException {
        Path log = Files.writeString(folder.resolve("gc.log"), pause(400, "3000") + pause(410, "5"));
        open(log);
        click("#follow");
        awaitNode("Watching for incidents");
        return log;
    }

    @Test
    void aHeldTabInTheBackCatchesWhatTheNextStartCanOpen() throws IOException {
        Path log = follow();
        click("#follow");
        open(G1_LOG);

        Files.writeString(log, pause(7000, "5") + pause(7010, "2000") + pause(7020, "5"), StandardOpenOption.APPEND);
        awaitNode("Open its minutes");
        quit();

        assertThat(notifications).containsExactly(new Notification(Severity.WARNING, "gc.log", "A pause took 2 s."));
        Files.delete(log);
        launch("");
        click("Open its minutes");
        awaitText("#figure-pauses", "3");
        await("the banner to go", () -> find("#caught").isEmpty());
        run(window.watching()::showAll);
        awaitNode("#caught-list A pause took 2 s.");
    }

    @Test
    void anIncidentOpensWithItsGoalAndLeavesTheRememberedOneAlone() throws IOException {
        run(() -> window.rememberGoal(0.5));
        Files.writeString(follow(), pause(7010, "2000") + pause(7020, "5"), StandardOpenOption.APPEND);
        awaitNode("Open its minutes");
        run(() -> window.rememberGoal(0.01));

        click("Open its minutes");
        awaitText("#figure-pauses", "2");
        assertThat(onFx(() -> view().timeline().assumptions().goalSeconds())).hasValue(0.5);

        open(G1_LOG);
        assertThat(onFx(() -> view().timeline().assumptions().goalSeconds())).hasValue(0.01);
    }

    @Test
    void saysSoIfNothingCanBeKept() throws IOException {
        Files.createFile(folder.resolve("caught"));

        Files.writeString(follow(), pause(7010, "2000") + pause(7020, "5"), StandardOpenOption.APPEND);

        awaitNode("Its minutes could not be kept");
        assertThat(notifications).hasSize(1);
        click("#caught .button");
        await("the banner to go", () -> find("#caught").isEmpty());
    }

    @Test
    void tellsOfAnAttachedJvmThatIsKilled() throws IOException {
        Process jvm = CollectingJvm.start();
        try {
            run(() -> window.attacher().attach(new Target.Local(jvm.pid()), true));
            awaitNode("#lane-heap");
        } finally {
            jvm.destroyForcibly();
        }

        await("the notification", () -> notifications.stream().anyMatch(sent -> sent.severity() == Severity.CRITICAL));
        awaitNode("The JVM ended with no sign of a shutdown.");
    }
}
