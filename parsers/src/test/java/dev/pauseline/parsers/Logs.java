package dev.pauseline.parsers;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pauseline.model.Event;
import dev.pauseline.model.Events;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.source.Diagnostics;
import dev.pauseline.model.source.ProblemKind;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;

/** Real logs, ways to pack them, and a way to say that two reads came to the same. */
public final class Logs {
    public static final Path FOLDER = Path.of("src/test/resources/logs");

    /** Unified, with a clock and with the lines of each pause. */
    public static final String UNIFIED = text("jdk17-g1-leak");

    /** JDK 7, with uptime only and with indented lines that say nothing alone. */
    public static final String LEGACY = text("jdk7-g1-details");

    public interface Compressor {
        OutputStream around(OutputStream out) throws IOException;
    }

    private Logs() {}

    public static String text(String name) {
        try (InputStream in = new GZIPInputStream(Files.newInputStream(FOLDER.resolve(name + ".log.gz")))) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static byte[] bytes(String text) {
        return text.getBytes(StandardCharsets.UTF_8);
    }

    public static String eachLine(String text, UnaryOperator<String> wrap) {
        return text.lines().map(line -> wrap.apply(line) + "\n").collect(Collectors.joining());
    }

    /** The start of the line that holds this share of the text. */
    public static int lineStart(String text, double share) {
        return text.lastIndexOf('\n', (int) (text.length() * share)) + 1;
    }

    public static byte[] compressed(byte[] content, Compressor compressor) throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream out = compressor.around(packed)) {
            out.write(content);
        }
        return packed.toByteArray();
    }

    public static byte[] gzip(String text) throws IOException {
        return gzip(bytes(text));
    }

    public static byte[] gzip(byte[] content) throws IOException {
        return compressed(content, GZIPOutputStream::new);
    }

    /** In order of the members' names. */
    public static byte[] zip(Map<String, byte[]> members) throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(packed)) {
            for (Map.Entry<String, byte[]> member : new TreeMap<>(members).entrySet()) {
                zip.putNextEntry(new ZipEntry(member.getKey()));
                zip.write(member.getValue());
            }
        }
        return packed.toByteArray();
    }

    public static byte[] tar(Map<String, byte[]> members) throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (TarArchiveOutputStream tar = new TarArchiveOutputStream(packed)) {
            for (Map.Entry<String, byte[]> member : new TreeMap<>(members).entrySet()) {
                TarArchiveEntry entry = new TarArchiveEntry(member.getKey());
                entry.setSize(member.getValue().length);
                tar.putArchiveEntry(entry);
                tar.write(member.getValue());
                tar.closeArchiveEntry();
            }
        }
        return packed.toByteArray();
    }

    public static Timeline onlyRun(Path... paths) throws IOException {
        List<Timeline> runs = GcLogs.read(paths);
        assertThat(runs).extracting(Timeline::name).hasSize(1);
        return runs.get(0);
    }

    /** The run of the text as a plain file. */
    public static Timeline plainRun(String text) throws IOException {
        Path file = Files.createTempFile("plain", ".log");
        try {
            return onlyRun(Files.writeString(file, text));
        } finally {
            Files.delete(file);
        }
    }

    /** Every event with all that is known of it, but for the lines that it came from. */
    public static List<String> events(Timeline run) {
        List<String> all = new ArrayList<>();
        for (Events events : List.of(run.pauses(), run.concurrent())) {
            for (Event event : events) {
                int heap = run.heapRow(event.id());
                all.add(event.start() + " " + event.durationSeconds() + " " + event.type() + event.gcId() + event.cpu()
                        + (heap < 0
                                ? ""
                                : run.heap().usedBefore(heap) + "->"
                                        + run.heap().usedAfter(heap))
                        + event.phases().stream()
                                .map(phase -> phase.name() + "@" + phase.type().depth() + "=" + phase.value())
                                .toList());
            }
        }
        return all;
    }

    public static List<String> warnings(Timeline run) {
        return run.diagnostics().warnings().stream()
                .map(Diagnostics.Problem::message)
                .toList();
    }

    public static void assertSameAsPlain(Timeline run, String text) throws IOException {
        Timeline plain = plainRun(text);
        assertThat(events(run)).isEqualTo(events(plain));
        assertThat(run.span()).isEqualTo(plain.span());
        assertThat(run.jvm().collector()).isEqualTo(plain.jvm().collector());
        assertThat(run.jvm().jdk()).isEqualTo(plain.jvm().jdk());
        assertThat(run.diagnostics().warnings())
                .filteredOn(warning -> warning.kind() != ProblemKind.MENDED)
                .map(Diagnostics.Problem::message)
                .isEqualTo(warnings(plain));
    }
}
