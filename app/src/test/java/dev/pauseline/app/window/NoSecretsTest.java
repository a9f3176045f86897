package dev.pauseline.app.window;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pauseline.app.cli.Cli;
import dev.pauseline.app.cli.Terminal;
import dev.pauseline.app.investigation.HandOver;
import dev.pauseline.app.investigation.InvestigationFile;
import dev.pauseline.app.notes.Note;
import dev.pauseline.model.overlay.OverlaySource;
import dev.pauseline.parsers.live.Recorder;
import dev.pauseline.parsers.live.reaching.Target;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A real JVM has a password wherever one can be, and nothing that Pauseline writes by default holds it. */
class NoSecretsTest extends WindowFixture {
    private static final String PASSWORD = "Tr0ub4dor";

    @TempDir
    Path inputs;

    /** Prints its password among the lines of its collections, until its standard input has a byte. */
    static final class Careless {
        private Careless() {}

        public static void main(String[] args) throws Exception {
            Thread talker = new Thread(() -> {
                while (true) {
                    System.out.println("logging in with " + System.getenv("DB_PASSWORD"));
                    LockSupport.parkNanos(1_000_000);
                }
            });
            talker.setDaemon(true);
            talker.start();
            while (System.in.available() == 0) {
                System.gc();
                Thread.sleep(200);
            }
        }
    }

    private Process startJvm(Path output, Path recording) throws IOException {
        System.setProperty(Recorder.TIMEOUT_PROPERTY, "120");
        ProcessBuilder builder = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Djava.rmi.server.hostname=127.0.0.1",
                        "-Ddb.password=" + PASSWORD,
                        "-Ddb.login=admin " + PASSWORD,
                        "-XX:HeapDumpPath=" + PASSWORD,
                        "-XX:+UseG1GC",
                        "-XX:+ExplicitGCInvokesConcurrent",
                        "-Xmx128m",
                        "-Xlog:gc*,arguments",
                        "-XX:StartFlightRecording=settings=profile,dumponexit=true,filename=" + recording,
                        "-cp",
                        System.getProperty("java.class.path"),
                        Careless.class.getName(),
                        "--password",
                        PASSWORD)
                .redirectErrorStream(true)
                .redirectOutput(output.toFile());
        builder.environment().put("DB_PASSWORD", PASSWORD);
        builder.environment().put("JAVA_TOOL_OPTIONS", "-Dapi.key=" + PASSWORD);
        return builder.start();
    }

    /** Keeps what it prints as a file among the other outputs. */
    private void command(Object... words) throws IOException {
        ByteArrayOutputStream printed = new ByteArrayOutputStream();
        int code = Cli.run(
                new Terminal(printed, printed, UTF_8),
                Stream.of(words).map(Object::toString).toArray(String[]::new));
        assertThat(code).as(printed.toString(UTF_8)).isZero();
        Files.write(Files.createTempFile(folder, words[0].toString(), ".txt"), printed.toByteArray());
    }

    private static String unpacked(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            if (!InvestigationFile.isOne(file)) {
                return new String(
                        (file.toString().endsWith(".gz") ? new GZIPInputStream(in) : in).readAllBytes(), ISO_8859_1);
            }
            ZipInputStream zip = new ZipInputStream(in);
            StringBuilder all = new StringBuilder();
            while (zip.getNextEntry() != null) {
                all.append(new String(zip.readAllBytes(), ISO_8859_1));
            }
            return all.toString();
        }
    }

    /** Not with Files.walk, which fails if a draft goes while it looks. */
    private static Stream<Path> filesIn(File place) {
        File[] within = place.listFiles();
        return within == null ? Stream.of(place.toPath()) : Stream.of(within).flatMap(NoSecretsTest::filesIn);
    }

    private Optional<Path> safetyCopy() {
        return filesIn(folder.toFile())
                .filter(file -> file.toString().endsWith(".snapshot.gz"))
                .findAny();
    }

    @Test
    void noDefaultOutputHoldsAPlantedPassword() throws Exception {
        Path output = inputs.resolve("stdout.log");
        Path recording = inputs.resolve("recording.jfr");
        Path capture = folder.resolve("capture.pauseline");
        Process jvm = startJvm(output, recording);
        try {
            while (jvm.isAlive() && !Files.readString(output, ISO_8859_1).contains("logging in")) {
                Thread.sleep(50);
            }
            command("record", jvm.pid(), "--allocations", "--duration", "2s", "-o", capture);
            run(() -> window.attacher().attach(new Target.Local(jvm.pid()), true));
            await(
                    "a pause",
                    () -> window.currentRun().getValue() != null
                            && !view().timeline().pauses().isEmpty());
            jvm.getOutputStream().write('q');
            jvm.getOutputStream().flush();
            jvm.waitFor();
        } finally {
            jvm.destroyForcibly();
        }
        Path latencies = Files.writeString(
                inputs.resolve("latencies.csv"),
                "timeStamp,elapsed,label,responseCode,success,URL\n"
                        + (System.currentTimeMillis() + ",12,login,200,true,/login?password=" + PASSWORD + "\n")
                                .repeat(2));
        for (Path source : List.of(recording, output)) {
            assertThat(unpacked(source)).contains(PASSWORD);
            open(source);
        }
        run(() -> {
            view().notesProperty().set(List.of(Note.atMoment(1).saying("it logs in")));
            window.overlay(OverlaySource.of(latencies.toString()));
        });
        await("the overlay", () -> view().timeline().overlays().size() == 1);
        Path handOver = save("incident", HandOver.Choice.SHOWN);
        await("the copy of the live tab", () -> safetyCopy().isPresent());
        List<Path> stored = List.of(folder.resolve("last-session.json"), folder.resolve("notes.json"));
        String copy = unpacked(safetyCopy().orElseThrow());
        quit();

        for (Path source : List.of(recording, output, capture)) {
            command("summary", source);
            command("summary", "--json", source);
            for (String suffix : List.of(".html", ".svg", ".csv")) {
                command("export", source, "-o", folder.resolve(source.getFileName() + suffix));
            }
        }
        command("compare", recording, capture, "--json");
        command("compare", output, recording, "-o", folder.resolve("comparison.html"));

        assertThat(List.of(copy, unpacked(handOver), unpacked(capture)))
                .allMatch(text -> text.contains("-Ddb.password=***") && text.contains("Pause Young"));
        assertThat(copy).doesNotContain(PASSWORD);
        assertThat(filesIn(folder.toFile()))
                .containsAll(stored)
                .allSatisfy(file -> assertThat(unpacked(file).contains(PASSWORD))
                        .as("%s holds it", file)
                        .isFalse());
    }
}
