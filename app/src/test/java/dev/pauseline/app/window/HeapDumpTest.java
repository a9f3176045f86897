package dev.pauseline.app.window;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pauseline.app.cli.LeakingJvm;
import dev.pauseline.app.investigation.HandOver;
import dev.pauseline.model.dumps.DumpMark;
import dev.pauseline.parsers.live.reaching.Target;
import java.io.File;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;
import javafx.scene.control.Labeled;
import javafx.scene.control.TextField;
import org.junit.jupiter.api.Test;

class HeapDumpTest extends WindowFixture {

    @Test
    void theSentenceComesFirstAndEachClassLeadsToItsObjects() throws Exception {
        open(LeakingJvm.dumps().resolve("full.hprof"));

        awaitHolderIn("#dump-verdict");
        awaitNode("#dump-object static LeakingJvm.SESSIONS");
        TextField search = (TextField) awaitNode("#class-search");
        run(() -> search.setText("jvm$sess"));
        click("#dump-classes LeakingJvm$Session");
        awaitText("#object-title", LeakingJvm.class.getName() + "$Session");
        click("#dump-object .table-row-cell LeakingJvm$Session");
        awaitNode("#dump-object static LeakingJvm.SESSIONS");
        awaitNode("#dump-object byte[]");
    }

    @Test
    void aDumpThatIsDroppedOnItsLogJoinsTheVerdict() throws Exception {
        Path dumps = LeakingJvm.dumps();
        open(dumps.resolve("gc.log"));
        run(() -> window.drops().take(List.of(dumps.resolve("full.hprof"))));

        awaitHolderIn("#verdict");
        assertThat(onFx(() -> DumpMark.allOf(view().timeline()))).hasSize(1);
        click("#show-dump");
        awaitHolderIn("#dump-verdict");
        click("#leave-dump");
        awaitHolderIn("#verdict");
        assertThat(onFx(window::tabs)).hasSize(1);
    }

    @Test
    void aHandOverHasTheAnalysisButNotTheDumpEvenFromAnArchive() throws Exception {
        Path bundle = folder.resolve("bundle.zip");
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(bundle))) {
            zip.setLevel(0);
            for (String name : List.of("gc.log", "full.hprof")) {
                zip.putNextEntry(new ZipEntry(name));
                Files.copy(LeakingJvm.dumps().resolve(name), zip);
            }
        }
        open(bundle);
        Path handed = save("leak", HandOver.Choice.WITH_RAW_SOURCES);
        try (ZipInputStream zip = new ZipInputStream(Files.newInputStream(handed))) {
            while (zip.getNextEntry() != null) {
                assertThat(new String(zip.readAllBytes(), StandardCharsets.ISO_8859_1).contains(LeakingJvm.SECRET))
                        .isFalse();
            }
        }
        quit();
        Files.delete(bundle);

        launch("colleague");
        open(handed);
        awaitHolderIn("#verdict");
        click("#show-dump");
        awaitNode("#dump-object static LeakingJvm.SESSIONS");
    }

    @Test
    void aLiveLeakLeadsToItsFieldAndTheDumpGoesWithTheTab() throws Exception {
        Process jvm = LeakingJvm.start(folder);
        try {
            run(() -> window.attacher().attach(new Target.Local(jvm.pid()), true));
            awaitNode("Switched on a temporary GC log");
            jvm.getOutputStream().write(0);
            jvm.getOutputStream().flush();
            await(
                    "most of the leak",
                    () -> window.currentRun().getValue() != null
                            && view().timeline().pauses().size() >= 25);

            click("#find-holder");
            awaitNode("expect roughly");
            click("Pause it and dump");
            awaitHolderIn("#dump-verdict");
            assertThat(privateDumps()).hasSize(1);
            click("#leave-dump");
            awaitHolderIn("#verdict");

            quit();
            assertThat(privateDumps()).isEmpty();
        } finally {
            jvm.destroyForcibly();
        }
    }

    private void awaitHolderIn(String verdict) {
        await(
                "the holder in " + verdict,
                () -> find(verdict)
                        .filter(node -> ((Labeled) node).getText().contains("LeakingJvm.SESSIONS"))
                        .isPresent());
    }

    private static List<File> privateDumps() {
        String prefix = "pauseline-attach-" + ProcessHandle.current().pid() + "-";
        return Stream.of(new File(System.getProperty("java.io.tmpdir"))
                        .listFiles((parent, name) -> name.startsWith(prefix)))
                .flatMap(own -> Stream.of(own.listFiles((parent, name) -> name.endsWith(".hprof"))))
                .toList();
    }
}
