package dev.pauseline.parsers.read;

import static dev.pauseline.parsers.Logs.LEGACY;
import static dev.pauseline.parsers.Logs.UNIFIED;
import static dev.pauseline.parsers.Logs.assertSameAsPlain;
import static dev.pauseline.parsers.Logs.bytes;
import static dev.pauseline.parsers.Logs.gzip;
import static dev.pauseline.parsers.Logs.onlyRun;
import static dev.pauseline.parsers.Logs.tar;
import static dev.pauseline.parsers.Logs.zip;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Named.named;

import com.github.luben.zstd.ZstdOutputStream;
import dev.pauseline.model.Timeline;
import dev.pauseline.parsers.Logs;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorOutputStream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.tukaani.xz.LZMA2Options;
import org.tukaani.xz.XZOutputStream;

/** Encodings, line ends and packings. */
class FormsTest {
    interface Form {
        byte[] of(String text) throws IOException;
    }

    @TempDir
    Path folder;

    static List<Named<Form>> forms() {
        return List.of(
                named("CRLF", text -> bytes(text.replace("\n", "\r\n"))),
                named("CR", text -> bytes(text.replace("\n", "\r"))),
                named("CRLF converted twice", text -> bytes(text.replace("\n", "\r\r\n"))),
                named("no last line end", text -> bytes(text.stripTrailing())),
                named("UTF-8 with a mark", text -> bytes("\ufeff" + text)),
                named("UTF-16 with a mark", text -> ("\ufeff" + text.replace("\n", "\r\n")).getBytes(UTF_16LE)),
                named("UTF-16LE", text -> text.getBytes(UTF_16LE)),
                named("UTF-16BE", text -> text.getBytes(UTF_16BE)),
                named("UTF-32", text -> ("\ufeff" + text).getBytes("UTF-32LE")),
                named("a Latin-1 title", text -> ("Zürich\n\n" + text).getBytes(ISO_8859_1)),
                named("leading NULs", text -> bytes("\0".repeat(300_000) + text)),
                named("NULs amid the lines", text -> bytes(text.replaceFirst("\n", "\n" + "\0".repeat(300_000)))),
                named("much output first", text -> bytes("starting up\n".repeat(20_000) + text)),
                named("gzip", Logs::gzip),
                named("gzip of UTF-16", text -> gzip(("\ufeff" + text).getBytes(UTF_16LE))),
                named("two gzip members", FormsTest::twoMembers),
                named("Zstandard", text -> Logs.compressed(bytes(text), ZstdOutputStream::new)),
                named(
                        "Zstandard with a long window",
                        text -> Logs.compressed(bytes(text), out -> new ZstdOutputStream(out).setLong(27))),
                named("UTF-32BE", text -> ("\ufeff" + text).getBytes("UTF-32BE")),
                named("UTF-16BE with a mark", text -> ("\ufeff" + text).getBytes(UTF_16BE)),
                named("UTF-16 after a title in another script", text -> ("ログ\n" + text).getBytes(UTF_16LE)),
                named("UTF-16 after NULs", text -> ("\0".repeat(70_000) + text).getBytes(UTF_16BE)),
                named(
                        "UTF-16 with NULs for a line end",
                        text -> text.replaceFirst("\n", "\0".repeat(500)).getBytes(UTF_16LE)),
                named("bzip2", text -> Logs.compressed(bytes(text), BZip2CompressorOutputStream::new)),
                named("xz", text -> Logs.compressed(bytes(text), out -> new XZOutputStream(out, new LZMA2Options(0)))),
                named("zip", text -> zip(withUnrelatedFiles(bytes(text)))),
                named("tar", text -> tar(withUnrelatedFiles(bytes(text)))),
                named("gzip in tar.gz in zip", text -> zip(Map.of("a", gzip(tar(withUnrelatedFiles(gzip(text))))))));
    }

    private static byte[] twoMembers(String text) throws IOException {
        ByteArrayOutputStream both = new ByteArrayOutputStream();
        both.write(gzip(text.substring(0, 5000)));
        both.write(gzip(text.substring(5000)));
        return both.toByteArray();
    }

    private static Map<String, byte[]> withUnrelatedFiles(byte[] log) {
        return Map.of(
                "README.txt",
                bytes("GC logs attached: see the Pause at 14:32 [GC]\n"),
                "empty",
                new byte[0],
                "logs/gc.log",
                log,
                "logs/heap.hprof",
                new byte[] {'J', 'A', 'V', 'A', 0, 1, 2, 3, 4, 5, 6});
    }

    @ParameterizedTest
    @MethodSource("forms")
    void givesThePlainFilesResult(Form form) throws IOException {
        for (String text : List.of(UNIFIED, LEGACY)) {
            assertSameAsPlain(onlyRun(Files.write(folder.resolve("no-suffix"), form.of(text))), text);
        }
    }

    @Test
    void thePlainFilesGiveEveryPause() throws IOException {
        assertThat(Logs.plainRun(UNIFIED).pauses().size())
                .isEqualTo(UNIFIED.lines()
                        .filter(line -> line.matches(".*\\) Pause .*ms"))
                        .count());
        assertThat(Logs.plainRun(LEGACY).pauses().size())
                .isEqualTo(LEGACY.lines()
                        .filter(line -> line.matches("[\\d.]+: \\[(GC pause|GC remark|GC cleanup|Full GC).*"))
                        .count());
    }

    @Test
    void countsEveryLineBeforeTheFirstGcLine() throws IOException {
        Timeline run = Logs.plainRun("starting up\n".repeat(20_000) + UNIFIED);

        assertThat(run.diagnostics().lines()).isEqualTo(20_000 + UNIFIED.lines().count());
    }

    @Test
    void readsStandardInputPackedOrNot() throws IOException {
        InputStream original = System.in;
        try {
            for (byte[] piped : List.of(bytes(UNIFIED), twoMembers(UNIFIED), zip(withUnrelatedFiles(gzip(UNIFIED))))) {
                System.setIn(new ByteArrayInputStream(piped));
                assertSameAsPlain(onlyRun(Path.of("-")), UNIFIED);
            }
        } finally {
            System.setIn(original);
        }
    }

    @Test
    void readsAPackedRecording() throws IOException {
        Path recording = Logs.FOLDER.resolve("jdk17-g1-recording.jfr");
        Path packed = Files.write(folder.resolve("a.zip"), zip(withUnrelatedFiles(Files.readAllBytes(recording))));

        assertThat(Logs.events(onlyRun(packed))).isNotEmpty().isEqualTo(Logs.events(onlyRun(recording)));
    }

    @Test
    void looksThroughNestedFolders() throws IOException {
        for (Map.Entry<String, byte[]> file : withUnrelatedFiles(gzip(LEGACY)).entrySet()) {
            Files.createDirectories(folder.resolve(file.getKey()).getParent());
            Files.write(folder.resolve(file.getKey()), file.getValue());
        }

        assertSameAsPlain(onlyRun(folder), LEGACY);
    }
}
