package dev.pauseline.parsers.read;

import static dev.pauseline.parsers.Logs.UNIFIED;
import static dev.pauseline.parsers.Logs.bytes;
import static dev.pauseline.parsers.Logs.gzip;
import static dev.pauseline.parsers.Logs.onlyRun;
import static dev.pauseline.parsers.Logs.tar;
import static dev.pauseline.parsers.Logs.zip;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pauseline.model.Timeline;
import dev.pauseline.parsers.GcLogs;
import dev.pauseline.parsers.InputException;
import dev.pauseline.parsers.Logs;
import dev.pauseline.parsers.files.Limits;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Damage, refusals and limits. */
class BadInputTest {
    @TempDir
    Path folder;

    private Path file(byte[] content) throws IOException {
        return Files.write(folder.resolve("input"), content);
    }

    private static void assertRefused(Path path, String cause) {
        assertThatThrownBy(() -> GcLogs.read(path))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(path.toString())
                .hasMessageContaining(cause)
                .hasMessageEndingWith(".");
    }

    @Test
    void namesTheFileAndTheCause() throws IOException {
        byte[] noise = new byte[100_000];
        new Random(1).nextBytes(noise);

        assertRefused(folder.resolve("absent"), "does not exist");
        assertRefused(folder, "holds no GC log: it has no files");
        assertRefused(file(new byte[0]), "is empty");
        assertRefused(file(new byte[100_000]), "is empty");
        assertRefused(file(gzip("")), "is empty");
        assertRefused(file(bytes("09:30 INFO GC tuning is off\n")), "is not a GC log");
        assertRefused(file(noise), "binary data");
        assertRefused(file(zip(Map.of("a", noise, "b", bytes("hello")))), "its 2 files are something else");
        assertRefused(file(Arrays.copyOf(gzip(UNIFIED), 6)), "is cut short");
        assertRefused(file(new byte[] {0x28, (byte) 0xB5, 0x2F, (byte) 0xFD, 1}), "is cut short");
        assertRefused(file(new byte[] {4, 0x22, 0x4D, 0x18, 1}), "packed with LZ4");
        assertRefused(file(new byte[] {0x1F, (byte) 0x9D, (byte) 0x90, 1}), "packed with Unix compress");
        assertRefused(file(new byte[] {'7', 'z', (byte) 0xBC, (byte) 0xAF, 0x27, 0x1C, 0, 4}), "packed with 7-Zip");
        assertRefused(file(bytes("Rar!\u001a\7\1\0")), "packed with RAR");
    }

    @Test
    void namesAnOracleRecordingEvenIfItsBytesLookLikeWideText() throws IOException {
        // Version 0.9, and then text, which that format writes in UTF-16.
        byte[] recording = bytes("FLR\0\0\0\0\t" + "\0j\0a\0v\0a".repeat(100));
        assertRefused(file(recording), "the format of Oracle JDK 7 and 8");
        assertRefused(file(gzip(recording)), "the format of Oracle JDK 7 and 8");
    }

    @Test
    void saysWhatAServersOwnReportsAre() throws IOException {
        String elasticsearch = """
   [2026-03-01T10:00:01,120][INFO ][o.e.n.Node               ] [es-1] started
   [2026-03-01T10:07:09,512][WARN ][o.e.m.j.JvmGcMonitorService] [es-1] [gc][young][412][31] duration [1.4s], \
   collections [1]/[2.1s], total [1.4s]/[3.9s], memory [3.1gb]->[1.2gb]/[4gb], all_pools {[young] [1.9gb]->[0b]/[0b]}
   [2026-03-01T10:07:09,514][WARN ][o.e.m.j.JvmGcMonitorService] [es-1] [gc][412] overhead, spent [1.4s] collecting in the last [2.1s]
   """;
        String cassandra = """
   WARN  [Service Thread] 2026-03-01 10:07:09,512 GCInspector.java:282 - G1 Young Generation GC in 1412ms.  G1 Eden Space: 2013265920 -> 0;
   INFO  [Service Thread] 2026-03-01 10:09:11,003 GCInspector.java:284 - ParNew GC in 312ms.  CMS Old Gen: 81264 -> 91264;
   """;
        assertRefused(file(bytes(elasticsearch)), "JvmGcMonitorService");
        assertRefused(file(bytes(cassandra)), "Cassandra's GCInspector");
        Path bundle = Files.createDirectory(folder.resolve("bundle"));
        Files.writeString(bundle.resolve("system.log"), cassandra);
        assertThatThrownBy(() -> GcLogs.read(bundle)).hasMessageContaining("the JVM's own log");
        Files.writeString(bundle.resolve("gc.log"), UNIFIED);
        Logs.assertSameAsPlain(Logs.onlyRun(bundle), UNIFIED);
    }

    @Test
    void refusesAMissingFileAmongOthersButOnlyWarnsOfAnUnrelatedOne() throws IOException {
        Path log = file(bytes(UNIFIED));
        Path notes = Files.writeString(folder.resolve("notes.txt"), "hello");

        assertThatThrownBy(() -> GcLogs.read(log, folder.resolve("typo"))).hasMessageEndingWith("typo does not exist.");
        assertThat(Logs.warnings(onlyRun(log, notes)))
                .singleElement()
                .asString()
                .contains(notes + " is not a GC log");
        assertThat(Logs.warnings(onlyRun(folder))).isEmpty();
    }

    @Test
    void readsACutArchiveAsFarAsItGoes() throws IOException {
        List<String> whole = pauses(Logs.plainRun(UNIFIED));
        Map<String, byte[]> members = Map.of("gc.log", bytes(UNIFIED));
        for (byte[] packed : List.of(gzip(UNIFIED), zip(members), tar(members), gzip(tar(members)))) {
            Timeline run = onlyRun(file(Arrays.copyOf(packed, packed.length / 2)));

            assertThat(pauses(run)).hasSizeGreaterThan(whole.size() / 4).isSubsetOf(whole);
            assertThat(run.diagnostics().warnings())
                    .anyMatch(warning -> warning.message().contains("is cut short") && warning.line() > 100);
        }
    }

    @Test
    void neverGivesOtherFiguresFromACorruptArchiveWithoutAWarning() throws IOException {
        String text = Logs.text("jdk17-g1-plain");
        List<String> whole = pauses(Logs.plainRun(text));
        Map<String, byte[]> members = Map.of("gc.log", bytes(text));
        Random random = new Random(2);
        for (byte[] packed : List.of(gzip(text), zip(members), gzip(tar(members)))) {
            for (int round = 0; round < 60; round++) {
                byte[] corrupt = packed.clone();
                corrupt[random.nextInt(corrupt.length)] ^= (byte) (1 << random.nextInt(8));
                try {
                    assertThat(GcLogs.read(file(corrupt)))
                            .anyMatch(run -> pauses(run).equals(whole)
                                    || !Logs.warnings(run).isEmpty());
                } catch (InputException refusal) {
                    assertThat(refusal).hasMessageContaining("input");
                }
            }
        }
    }

    private static List<String> pauses(Timeline run) {
        List<String> pauses = new ArrayList<>();
        run.pauses().forEach(pause -> pauses.add(pause.gcId() + " " + pause.durationSeconds()));
        return pauses;
    }

    @Test
    void leavesOutAnOverlongLineAndReadsOn() throws IOException {
        int middle = Logs.lineStart(UNIFIED, 0.5);
        long before = UNIFIED.substring(0, middle).lines().count();

        Timeline run =
                Logs.plainRun(UNIFIED.substring(0, middle) + "x".repeat(3_000_000) + "\n" + UNIFIED.substring(middle));

        assertThat(Logs.events(run)).isEqualTo(Logs.events(Logs.plainRun(UNIFIED)));
        assertThat(run.diagnostics().warnings())
                .singleElement()
                .matches(warning ->
                        warning.line() == before + 1 && warning.message().contains("more than 1 MB"));
    }

    /** A gzip file may be many members, so a huge one is quick to make. */
    private Path repeated(byte[] start, byte[] megabyte, int megabytes) throws IOException {
        Path path = folder.resolve("huge.gz");
        byte[] member = gzip(megabyte);
        try (OutputStream out = Files.newOutputStream(path)) {
            out.write(gzip(start));
            for (int i = 0; i < megabytes; i++) {
                out.write(member);
            }
        }
        return path;
    }

    @Test
    void refusesAnEndlessLine() throws IOException {
        assertRefused(repeated(bytes("x"), bytes("x".repeat(Limits.MB)), 300), "a line of more than 64 MB");
    }

    @Test
    void refusesWhatUnpacksWithoutEnd() throws IOException {
        assertRefused(repeated(new byte[1], new byte[Limits.MB], 3000), "unpacks to more than 200 times its size");
    }

    @Test
    void refusesEndlessNesting() throws IOException {
        byte[] packed = bytes(UNIFIED);
        for (int layer = 0; layer < Limits.PACKING_DEPTH; layer++) {
            packed = layer % 2 == 0 ? gzip(packed) : zip(Map.of("inner", packed));
        }

        assertThat(GcLogs.read(file(packed))).hasSize(1);
        assertRefused(file(gzip(packed)), "more than 8 layers deep");
    }
}
