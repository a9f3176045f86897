package dev.pauseline.app.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class InspectorTest extends WindowFixture {
    /** JDK 25 with four workers and gc+phases*=trace. One thread sleeps 300,000 calls deep. */
    private static final Path DEEP_STACK = Path.of("src/test/resources/logs/jdk25-deep-stack-trace.log.gz");

    @Test
    void aPauseLeadsWithItsBarAndThenTellsWhatHappenedWhyAndWhatToDo() {
        open(LOGS.resolve("../cases/verdicts/one-worker-scans-roots.log.gz"));
        awaitNode("Worst pause");
        run(() -> view().selectLongest());
        awaitNode("#part-of");

        assertThat(boundsOf(".pause-bar").getWidth())
                .isGreaterThan(0.85 * boundsOf("#inspector").getWidth());
        assertThat(Stream.of(".pause-bar", "What happened", "Why", "What to do", "All phases")
                        .map(query -> boundsOf(query).getMinY()))
                .isSorted();
        awaitNode("One worker held the others up. It spent 675 ms in Ext Root Scanning.");
        awaitNode("To learn which worker it was");
        awaitNode(".flags gc+phases*=trace");
    }

    /** The second of the four values below "Ext Root Scanning" of GC(7) is 32.33. */
    @Test
    void aStragglerIsNamedWhereTheLogHasEachWorker() {
        open(DEEP_STACK);
        run(() -> view().select(view().timeline().pauses().id(7)));

        awaitNode("Worker 1 held the others up. It spent 32.3 ms in Ext Root Scanning.");
        assertThat(onFx(() -> find("outside the logged phases").or(() -> find("To learn which worker"))))
                .isEmpty();
    }
}
