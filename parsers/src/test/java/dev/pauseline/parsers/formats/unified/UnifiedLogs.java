package dev.pauseline.parsers.formats.unified;

import static dev.pauseline.parsers.TestLogs.list;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pauseline.model.Event;
import dev.pauseline.model.Phase;
import dev.pauseline.model.Timeline;
import dev.pauseline.parsers.formats.ReaderFeed;
import java.util.List;
import java.util.regex.Pattern;

/** Feeds test logs straight to the unified reader, and takes expected figures from their text by other means. */
final class UnifiedLogs {
    static final double MB = 1 << 20;

    private UnifiedLogs() {}

    static List<Timeline> runs(String text) {
        return ReaderFeed.read(new UnifiedFormat(), text);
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
