package dev.pauseline.app.window.controls;

import dev.pauseline.app.format.LogText;
import dev.pauseline.app.window.background.Latest;
import dev.pauseline.model.Event;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.source.Format;
import dev.pauseline.model.source.SourceText;
import dev.pauseline.model.text.Units;
import dev.pauseline.parsers.read.GcLines;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.OverrunStyle;
import javafx.scene.control.TextArea;
import org.kordamp.ikonli.feather.Feather;

/** An event's lines as the log has them, read back off the FX thread. */
public final class RawLines extends TextArea {
    private static final String NONE_SELECTED = "Select a pause to see its lines.";
    private static final int MOST_LINES = 1000;
    private static final int LONGEST_LINE = 2000;

    private record Excerpt(Optional<Event> event, String location, String text, String collectorsText) {
        Excerpt(Optional<Event> event, String location, String message) {
            this(event, location, message, "");
        }
    }

    private final Label location = Controls.label("", "muted");
    private final Latest<Excerpt> excerpts = new Latest<>(this::show);
    private String collectorsText = "";
    private Optional<Event> wanted = Optional.empty();

    public RawLines() {
        super(NONE_SELECTED);
        setEditable(false);
        setAccessibleText("Log lines of the selected event");
        Controls.styled(this, "mono", "raw-lines");
        location.setTextOverrun(OverrunStyle.LEADING_ELLIPSIS);
    }

    /** Says which lines of which file these are. */
    public Node location() {
        return location;
    }

    /** It leaves out the application's lines, which can hold secrets. A capture has none. */
    public Node copyButton() {
        return Controls.iconButton(
                "Copy the log lines", Feather.COPY, () -> Copying.copy(this, collectorsText, "the log lines"));
    }

    public void show(Timeline timeline, Optional<Event> event) {
        if (!event.equals(wanted)) {
            wanted = event;
            show(new Excerpt(event, "", ""));
            excerpts.compute(() -> read(timeline, event));
        }
    }

    private void show(Excerpt excerpt) {
        if (excerpt.event.equals(wanted)) {
            location.setText(excerpt.location);
            setText(excerpt.text);
            collectorsText = excerpt.collectorsText;
        }
    }

    private static Excerpt read(Timeline timeline, Optional<Event> event) {
        Optional<Event.LineRange> range = event.flatMap(Event::lines);
        Optional<SourceText> source = timeline.source().text();
        if (range.isEmpty() || source.isEmpty()) {
            return new Excerpt(event, "", event.isEmpty() ? NONE_SELECTED : "This event did not come from a text log.");
        }
        long first = range.get().first();
        long last = Math.min(range.get().last(), first + MOST_LINES - 1);
        try {
            List<SourceText.Line> lines = source.get().read(first, last);
            String text = lines.stream().map(line -> shown(line.text())).collect(Collectors.joining("\n"));
            if (lines.isEmpty()) {
                return new Excerpt(event, "", "The lines of this event were not kept.");
            }
            long more = range.get().last() - last;
            return new Excerpt(
                    event,
                    describe(lines.get(0).location()),
                    more == 0 ? text : text + "\n… and " + Units.count(more, "more line"),
                    timeline.source().format() == Format.LIVE
                            ? text
                            : GcLines.of(source.get(), timeline, new Event.LineRange(first, last)).stream()
                                    .map(RawLines::shown)
                                    .collect(Collectors.joining("\n")));
        } catch (IOException e) {
            return new Excerpt(event, "", "The lines cannot be read back. " + e.getMessage());
        }
    }

    private static String shown(String line) {
        return LogText.oneLine(line.length() > LONGEST_LINE ? line.substring(0, LONGEST_LINE) + "…" : line);
    }

    private static String describe(SourceText.Location start) {
        return start.file() + ", line " + Units.count(start.line());
    }
}
