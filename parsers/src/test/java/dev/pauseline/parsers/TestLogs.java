package dev.pauseline.parsers;

import dev.pauseline.model.Event;
import dev.pauseline.model.EventKind;
import dev.pauseline.model.Events;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.zip.GZIPInputStream;

/** The logs of the test tree, and events as lists to assert on. */
public final class TestLogs {
    public static final Path FOLDER = Path.of("src/test/resources/logs");

    private TestLogs() {}

    /** The name is without ".log.gz". */
    public static Path path(String name) {
        return FOLDER.resolve(name + ".log.gz");
    }

    public static String text(String name) {
        return new String(unpack(path(name)), StandardCharsets.UTF_8);
    }

    public static byte[] unpack(Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            return (file.toString().endsWith(".gz") ? new GZIPInputStream(in) : in).readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static List<Event> list(Events events) {
        return IntStream.range(0, events.size()).mapToObj(events::get).toList();
    }

    public static List<Event> ofKind(Events events, EventKind kind) {
        return list(events).stream().filter(event -> event.kind() == kind).toList();
    }
}
