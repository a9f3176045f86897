package dev.pauseline.parsers.unified;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pauseline.model.Event;
import dev.pauseline.model.Events;
import dev.pauseline.model.Format;
import dev.pauseline.model.Phase;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.build.TimelineBuilder;
import dev.pauseline.parsers.text.Line;
import dev.pauseline.parsers.text.LogReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.zip.GZIPInputStream;

/** Feeds test logs straight to the unified reader, and takes expected figures from their text by other means. */
final class UnifiedLogs {
    static final Path FOLDER = Path.of("src/test/resources/logs");
    static final double MB = 1 << 20;

    private final List<TimelineBuilder> builders = new ArrayList<>();
    private final Line line = new Line();
    private long number;

    final LogReader reader = new UnifiedFormat().newReader(() -> {
        builders.add(new TimelineBuilder("test", Format.UNIFIED_LOG));
        return builders.get(builders.size() - 1);
    });

    void feed(String text) {
        text.lines().forEach(each -> {
            byte[] bytes = each.getBytes(StandardCharsets.UTF_8);
            line.reset(bytes, 0, bytes.length, ++number);
            reader.read(line);
        });
    }

    List<Timeline> timelines() {
        return builders.stream().map(TimelineBuilder::build).toList();
    }

    static String text(String name) {
        try (InputStream in = new GZIPInputStream(Files.newInputStream(FOLDER.resolve(name + ".log.gz")))) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static List<Timeline> runs(String text) {
        UnifiedLogs logs = new UnifiedLogs();
        logs.feed(text);
        logs.reader.finish();
        return logs.timelines();
    }

    static Timeline read(String text) {
        List<Timeline> runs = runs(text);
        assertThat(runs).hasSize(1);
        return runs.get(0);
    }

    /** The text from the start of the first line that holds these words. */
    static String startingAt(String text, String words) {
        return text.substring(text.lastIndexOf('\n', text.indexOf(words)) + 1);
    }

    /** The text before the first line that holds these words. */
    static String before(String text, String words) {
        return text.substring(0, text.length() - startingAt(text, words).length());
    }

    /** The number in the first group of each match. */
    static List<Double> numbers(String text, String regex) {
        return Pattern.compile(regex, Pattern.MULTILINE)
                .matcher(text)
                .results()
                .map(match -> Double.valueOf(match.group(1).replace(',', '.')))
                .toList();
    }

    static List<Event> list(Events events) {
        return IntStream.range(0, events.size()).mapToObj(events::get).toList();
    }

    static List<Double> durations(Timeline timeline) {
        return list(timeline.pauses()).stream().map(Event::durationSeconds).toList();
    }

    static Phase phase(Event event, String name) {
        return event.phases().stream()
                .filter(phase -> phase.name().equals(name))
                .findFirst()
                .orElseThrow();
    }
}
