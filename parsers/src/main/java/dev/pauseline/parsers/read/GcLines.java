package dev.pauseline.parsers.read;

import dev.pauseline.model.Event;
import dev.pauseline.model.Events;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.build.DiagnosticsBuilder;
import dev.pauseline.model.build.EventDraft;
import dev.pauseline.model.build.Sample;
import dev.pauseline.model.build.TimelineBuilder;
import dev.pauseline.model.source.Format;
import dev.pauseline.model.source.SourceText;
import dev.pauseline.parsers.spi.Line;
import dev.pauseline.parsers.spi.LogFormat;
import dev.pauseline.parsers.spi.LogReader;
import dev.pauseline.parsers.wrappers.UnwrappedLines;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.regex.Pattern;

/**
 * Picks out what the collector wrote about each event. Between its lines can lie the application's, and around them a
 * log shipper's fields, and either can hold a secret.
 */
public final class GcLines {
    private static final int LINES_AT_ONCE = 20_000;

    /** JDK 8 and OpenJ9 repeat their arguments in each rotated file, which can begin within a concurrent cycle. */
    private static final Pattern ARGUMENTS = Pattern.compile("CommandLine flags|<vmarg");

    private record Sender(LogFormat format, LogReader reader) {}

    private final SourceText text;
    private final boolean hasApplicationOutput;
    /** The first and last line of each stretch that belongs to an event. */
    private final NavigableMap<Long, Long> wanted = new TreeMap<>();

    private final Map<String, Sender> senders = new HashMap<>();
    private final TimelineBuilder account = new TimelineBuilder("", Format.LEGACY_LOG);

    private GcLines(SourceText text, boolean hasApplicationOutput) {
        this.text = text;
        this.hasApplicationOutput = hasApplicationOutput;
        account.divertTo(new Nowhere());
    }

    /** The lines of these runs' events by their numbers, some at a time. Those of a file that is gone are left out. */
    public static Iterable<NavigableMap<Long, String>> of(SourceText text, List<Timeline> runs) {
        GcLines lines = new GcLines(
                text, runs.stream().anyMatch(run -> run.diagnostics().application() > 0));
        for (Timeline run : runs) {
            lines.want(run.pauses());
            lines.want(run.concurrent());
        }
        return () -> new Iterator<>() {
            @Override
            public boolean hasNext() {
                return !lines.wanted.isEmpty();
            }

            @Override
            public NavigableMap<Long, String> next() {
                return lines.next();
            }
        };
    }

    /** The same of one stretch of a run's lines. */
    public static List<String> of(SourceText text, Timeline run, Event.LineRange range) {
        GcLines lines = new GcLines(text, run.diagnostics().application() > 0);
        lines.wanted.put(range.first(), range.last());
        return List.copyOf(lines.next().values());
    }

    private void want(Events events) {
        for (int row = 0; row < events.size(); row++) {
            events.lines(row).ifPresent(range -> wanted.merge(range.first(), range.last(), Math::max));
        }
    }

    private NavigableMap<Long, String> next() {
        List<Event.LineRange> ranges = takeRanges();
        NavigableMap<Long, String> raw = new TreeMap<>();
        if (!read(ranges, raw)) {
            ranges.forEach(range -> read(List.of(range), raw));
        }
        List<Long> numbers = List.copyOf(raw.keySet());
        NavigableMap<Long, String> kept = new TreeMap<>();
        UnwrappedLines lines = UnwrappedLines.of(
                new ByteArrayInputStream((String.join("\n", raw.values()) + "\n").getBytes(StandardCharsets.UTF_8)),
                null);
        try {
            while (lines.nextToEnd()) {
                String content = lines.line().toString();
                long number = numbers.get((int) lines.line().number() - 1);
                if (isCollectors(lines, content) && !ARGUMENTS.matcher(content).find()) {
                    kept.merge(number, content, (earlier, later) -> earlier + " " + later);
                }
            }
        } catch (IOException noGcLine) {
            // Then there is none to keep.
        }
        return kept;
    }

    /** The next ranges, apart from each other, that lie within so many lines. */
    private List<Event.LineRange> takeRanges() {
        List<Event.LineRange> ranges = new ArrayList<>();
        long limit = wanted.firstKey() + LINES_AT_ONCE;
        long taken = 0;
        while (!wanted.isEmpty() && wanted.firstKey() <= limit) {
            Map.Entry<Long, Long> range = wanted.pollFirstEntry();
            long last = Math.min(range.getValue(), limit);
            if (range.getValue() > limit) {
                wanted.merge(limit + 1, range.getValue(), Math::max);
            }
            if (last > taken) {
                ranges.add(new Event.LineRange(Math.max(taken + 1, range.getKey()), last));
                taken = last;
            }
        }
        return ranges;
    }

    /** False if they cannot be read back in one go. */
    private boolean read(List<Event.LineRange> ranges, Map<Long, String> into) {
        long number = ranges.get(0).first();
        long last = ranges.get(ranges.size() - 1).last();
        NavigableMap<Long, String> all = new TreeMap<>();
        try {
            for (SourceText.Line line : text.read(number, last)) {
                // A text need not have every line.
                while (number <= last && !text.locate(number).equals(line.location())) {
                    number++;
                }
                all.put(number++, line.text());
            }
        } catch (IOException rotatedAway) {
            return false;
        }
        ranges.forEach(range -> into.putAll(all.subMap(range.first(), true, range.last(), true)));
        return true;
    }

    /** Older logs have lines that mean something only within their event, so their reader is asked. */
    private boolean isCollectors(UnwrappedLines lines, String content) {
        Line line = lines.line();
        LogFormat format = lines.format();
        Sender sender = senders.get(lines.sender());
        if (format != null && (sender == null || !sender.format.equals(format))) {
            sender = new Sender(format, format.newReader(() -> account));
            senders.put(lines.sender(), sender);
        }
        if (sender == null || line.followsText()) {
            return false;
        } else if (sender.format.format() == Format.UNIFIED_LOG) {
            return format != null;
        }
        long before = counted();
        sender.reader.read(line);
        return counted() > before
                && (sender.format.format() != Format.OPENJ9_LOG
                        || content.strip().startsWith("<"));
    }

    /** A reader can take the application's line for one of the runtime's that it has no use for. */
    private long counted() {
        DiagnosticsBuilder lines = account.diagnostics();
        return lines.understoodLines() + (hasApplicationOutput ? 0 : lines.passedOverLines());
    }

    private static final class Nowhere implements TimelineBuilder.Diversion {
        @Override
        public void add(EventDraft event) {}

        @Override
        public void add(double time, Sample<?> sample) {}

        @Override
        public void gap(double from, double to) {}
    }
}
