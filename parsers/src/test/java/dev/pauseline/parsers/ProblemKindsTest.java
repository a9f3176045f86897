package dev.pauseline.parsers;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pauseline.model.Timeline;
import dev.pauseline.model.source.Diagnostics.Problem;
import dev.pauseline.model.source.ProblemKind;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ProblemKindsTest {
    @TempDir
    Path folder;

    private static List<ProblemKind> kinds(Timeline run) {
        return run.diagnostics().warnings().stream().map(Problem::kind).toList();
    }

    private static List<ProblemKind> kinds(String log) throws IOException {
        return kinds(Logs.plainRun(log));
    }

    /** The start of the second line of a collection. */
    private static int inside(int gcId) {
        return Logs.UNIFIED.indexOf('\n', Logs.UNIFIED.indexOf("GC(" + gcId + ") Pause")) + 1;
    }

    private static int before(int gcId) {
        return Logs.UNIFIED.lastIndexOf('\n', Logs.UNIFIED.indexOf("GC(" + gcId + ")")) + 1;
    }

    @Test
    void eachWayOfCuttingALogHasItsKind() throws IOException {
        String log = Logs.UNIFIED;

        assertThat(kinds(log)).isEmpty();
        assertThat(kinds(log.substring(0, inside(3)))).containsExactly(ProblemKind.CUT_SHORT);
        assertThat(kinds(log.substring(inside(1)))).containsExactly(ProblemKind.BEGINS_MIDWAY);
        assertThat(kinds(log.substring(0, inside(2)) + log.substring(before(3))))
                .containsExactly(ProblemKind.DAMAGED);
        assertThat(kinds(log.substring(0, before(2)) + log.substring(before(30))))
                .containsExactly(ProblemKind.MISSING);
    }

    @Test
    void theRestOfACutArchiveIsUnreadable() throws IOException {
        byte[] packed = Logs.gzip(Logs.UNIFIED);
        Path cut = Files.write(folder.resolve("gc.log.gz"), Arrays.copyOf(packed, packed.length / 2));

        assertThat(kinds(Logs.onlyRun(cut))).contains(ProblemKind.UNREADABLE);
    }
}
