package dev.pauseline.app.window;

import static org.assertj.core.api.Assertions.assertThat;

import javafx.scene.control.TextField;
import org.junit.jupiter.api.Test;

class CodePageTest extends WindowFixture {
    @Test
    void theSampleLeadsToTheGuiltyLine() {
        run(window::openSample);
        awaitRead();
        await("the latencies", () -> view().timeline().overlays().size() == 1);

        click("#culprit");

        awaitText("#code-caption", "Only BulkExport.bufferPage");
        awaitNode("BulkExport.bufferPage:217");

        click("Grew");
        awaitNode("BulkExport.index:212");

        click("Classes");
        click("#flame-search");
        robot.write("no such method", 0);
        awaitText("#code-caption", "The search matches 0%");
    }

    @Test
    void theUserCorrectsWhichCodeIsTheirOwn() {
        run(window::openSample);
        awaitRead();
        await("the latencies", () -> view().timeline().overlays().size() == 1);
        click("#page-CODE");
        awaitText("#assumed-own-code", "Your own code is the default package, judging by the main class.");

        click("#change-own-code");
        TextField packages = (TextField) awaitNode("#own-code");
        assertThat(onFx(() -> packages.getText())).isEqualTo("(default)");
        run(packages::clear);
        type("#own-code", "com.acme.*");
        click("OK");

        awaitText("#assumed-own-code", "Your own code is com.acme, but no stack has any of it.");
    }

    @Test
    void aLogAloneSaysHowToGetStacks() {
        open(G1_LOG);

        click("#page-CODE");

        awaitNode("This run has no allocation samples with stacks.");
        assertThat(onFx(() -> find("#flame-graph"))).isEmpty();
    }
}
