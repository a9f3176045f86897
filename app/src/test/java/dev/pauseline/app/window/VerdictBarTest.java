package dev.pauseline.app.window;

import dev.pauseline.model.TimeRange;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class VerdictBarTest extends WindowFixture {
    /** The program leaks from its first second to its fortieth. */
    private static final Path LEAK = LOGS.resolve("../cases/diagnosis/leak.log.gz");

    @Test
    void aClickOnTheVerdictShowsTheWholeClimb() {
        open(LEAK);
        awaitNode(".verdict-bar Live data grew");
        run(() -> view().zoomTo(new TimeRange(1, 2)));

        click("#verdict");

        await("the climb", () -> view().range().length() > 15);
        awaitNode("as it does in a leak");
    }

    @Test
    void anotherHeapSizeCanBeTried() {
        open(LEAK);
        click(".suggestion The live data is growing");

        type("#try-heap", "64m");

        awaitNode("might not fit");
    }
}
