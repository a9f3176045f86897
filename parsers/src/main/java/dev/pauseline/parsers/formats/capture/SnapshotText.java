package dev.pauseline.parsers.formats.capture;

import dev.pauseline.model.source.SourceText;
import dev.pauseline.parsers.spi.Line;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;

/** The lines that a snapshot kept of a log, under the numbers and the file names that they had there. */
final class SnapshotText implements SourceText {
    /** Lines that followed each other in their file, and do so in the snapshot from {@code storedAt} on. */
    private record Stretch(long first, long count, long storedAt) {}

    private final SourceText snapshot;
    private final NavigableMap<Long, Stretch> stretches = new TreeMap<>();

    /** Also of the lines that a warning names, which need not be kept. */
    private final NavigableMap<Long, Location> places = new TreeMap<>();

    SnapshotText(SourceText snapshot) {
        this.snapshot = snapshot;
    }

    /** Only while the snapshot is being read. */
    void add(long first, long count, Location start, long storedAt) {
        places.put(first, start);
        if (count > 0) {
            stretches.put(first, new Stretch(first, count, storedAt));
        }
    }

    @Override
    public Location locate(long line) {
        Map.Entry<Long, Location> place = places.floorEntry(line);
        return place == null
                ? new Location("an earlier file", line)
                : new Location(place.getValue().file(), place.getValue().line() + line - place.getKey());
    }

    @Override
    public List<Line> read(long first, long last) throws IOException {
        List<Stretch> wanted = List.copyOf(stretches
                .subMap(Objects.requireNonNullElse(stretches.floorKey(first), first), true, Math.max(first, last), true)
                .values());
        List<Line> lines = new ArrayList<>();
        if (wanted.isEmpty()) {
            return lines;
        }
        long from = storedAt(wanted.get(0), first);
        List<Line> stored = snapshot.read(from, storedAt(wanted.get(wanted.size() - 1), last));
        for (Stretch stretch : wanted) {
            for (long n = Math.max(first, stretch.first); n <= Math.min(last, stretch.first + stretch.count - 1); n++) {
                long index = storedAt(stretch, n) - from;
                if (index >= 0 && index < stored.size()) {
                    lines.add(new Line(locate(n), stored.get((int) index).text()));
                }
            }
        }
        return lines;
    }

    /** Where the stretch's line that is nearest to this one lies in the snapshot. */
    private static long storedAt(Stretch stretch, long line) {
        return stretch.storedAt + Math.max(0, Math.min(stretch.count - 1, line - stretch.first));
    }
}
