package dev.pauseline.app.window;

import static org.assertj.core.api.Assertions.assertThat;

import atlantafx.base.controls.ToggleSwitch;
import dev.pauseline.app.cli.CollectingJvm;
import dev.pauseline.app.investigation.HandOver;
import dev.pauseline.model.stats.ClassHistogram;
import dev.pauseline.parsers.live.reaching.Target;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Path;
import java.util.List;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.TextField;
import org.junit.jupiter.api.Test;

class AttachingTest extends WindowFixture {
    @Test
    void oneClickAttachesAndTheBarSaysWhatIsOn() throws Exception {
        Process jvm = CollectingJvm.start();
        try {
            // Fired, not clicked: other JVMs come and go in the list, and a click must never reach one of those.
            Hyperlink link = (Hyperlink) awaitNode("#attach-" + jvm.pid());
            run(link::fire);
            awaitNode("Switched on a temporary GC log");
            await(
                    "a pause",
                    () -> window.currentRun().getValue() != null
                            && !view().timeline().pauses().isEmpty());
            assertThat(onFx(() -> window.currentRun().getValue().drawer().getCenter()))
                    .as("the drawer's page")
                    .isNull();
            assertThat(onFx(() -> window.stage().getTitle())).startsWith("CollectingJvm (pid " + jvm.pid() + ")");

            ToggleSwitch log = (ToggleSwitch) awaitNode("#attach-log");
            run(() -> log.setSelected(false));
            awaitNode("JMX only, because the temporary GC log is off");

            click("#attach-allocations .thumb");
            awaitNode("JFR takes about 1 s of CPU");
            click("Cancel");
            await(
                    "the switch to go back",
                    () -> !((ToggleSwitch) find("#attach-allocations").orElseThrow()).isSelected());

            for (String outcome : List.of("Take another in a few minutes", "That is ")) {
                click("#attach-heap");
                click("Class Histogram…");
                click("Pause it and count");
                awaitNode(outcome);
                click("Close");
            }

            click("#attach-detach");
            awaitNode("Detached from pid " + jvm.pid() + ". The data so far stays.");
            assertThat(onFx(() -> window.currentTab().getValue().unsaved())).isPresent();

            await(
                    "both histograms",
                    () -> ClassHistogram.allOf(view().timeline()).size() == 2);
            Path file = save("attached", HandOver.Choice.SHOWN);
            quit();
            launch("colleague");
            open(file);
            run(((Hyperlink) awaitNode("Class histogram"))::fire);
            awaitNode("That is ");
        } finally {
            jvm.destroyForcibly();
        }
    }

    @Test
    void theDialogFindsAJvmByWhatIsTyped() throws Exception {
        Process jvm = CollectingJvm.start();
        try {
            run(() -> window.attacher().ask());
            TextField search = (TextField) awaitNode("#attach-search");
            String row = "#attach-jvms #attach-" + jvm.pid();
            await(
                    "the focus on the search",
                    () -> search.equals(search.getScene().getFocusOwner()));
            awaitNode(row);

            run(() -> search.setText("collectingJVM nonesuch"));
            awaitNode("No JVM matches.");
            run(() -> search.setText(" collectingJVM  " + jvm.pid()));
            Node link = awaitNode(row);
            assertThat(onFx(() -> search.getScene().getRoot().lookupAll("#attach-jvms .hyperlink")))
                    .containsExactly(link);
            run(() -> search.getScene().getWindow().hide());
        } finally {
            jvm.destroyForcibly();
        }
    }

    @Test
    void theStartScreenStaysInPlaceAsJvmsAreFound() throws Exception {
        List<String> parts = List.of("#open-sample", "#attach-remote");
        List<Point2D> before = parts.stream().map(part -> pointIn(part, 0, 0)).toList();
        Process jvm = CollectingJvm.start();
        try {
            jumpTo(before.get(0));
            awaitNode("#attach-" + jvm.pid());

            assertThat(parts).map(part -> pointIn(part, 0, 0)).isEqualTo(before);
        } finally {
            jvm.destroyForcibly();
        }
    }

    @Test
    void aFailedAttachSaysWhy() {
        run(() -> window.attacher()
                .attach(new Target.Local(ProcessHandle.current().pid()), true));

        awaitNode("is Pauseline itself");
        assertThat(onFx(window::tabs)).isEmpty();
    }

    @Test
    void aFailedRemoteAttachComesBackWithTheLogStillRefused() throws Exception {
        int port;
        try (ServerSocket soonClosed = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            port = soonClosed.getLocalPort();
        }
        Target target = Target.parse("127.0.0.1:" + port);

        run(() -> window.attacher().attach(target, false));

        Node problem = awaitNode("#attach-problem");
        assertThat(onFx(() -> ((CheckBox) problem.getScene().lookup("#attach-with-log")).isSelected()))
                .isFalse();
        run(() -> problem.getScene().getWindow().hide());
    }
}
