package dev.pauseline.parsers.wrappers;

import dev.pauseline.parsers.lines.HeldLine;
import dev.pauseline.parsers.spi.Line;
import dev.pauseline.parsers.spi.LogFormat;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Finds where a raw line stands among those of its sender. */
public final class RecordPlaces {
    /** The order is a time or a GC id, and NaN if the line has neither. */
    public record Place(String sender, double order) {}

    private record Stretch(double from, double to) {}

    private static final int ENOUGH_FALLS = 4;

    private final Unwrapper unwrapper;
    private final LogFormat logFormat;
    private final boolean plain;
    private final WrapperClock clock = new WrapperClock();
    private final Line line = new Line();

    public RecordPlaces(Wrapping wrapping) {
        // Each piece of a split line stands for itself here.
        unwrapper = new Unwrapper(
                new Wrapping(wrapping.wrappers(), wrapping.changingLabels(), false, wrapping.format(), false));
        logFormat = wrapping.format();
        plain = wrapping.wrappers().isEmpty();
    }

    /** By the first GC line in it. Null if it holds none. */
    public @Nullable Place of(Line raw) {
        if (!findGcLine(raw)) {
            return null;
        }
        LogFormat.Position position = logFormat.positionOf(line).orElse(null);
        if (position == null) {
            return new Place(unwrapper.sender(), clock.epochSeconds(unwrapper.stamp()));
        }
        double order = Double.isNaN(position.epochSeconds()) ? position.order() : position.epochSeconds();
        return new Place(unwrapper.sender() + " " + position.pid(), order);
    }

    public boolean holdsGcLine(Line raw) {
        return (plain && logFormat.mayHaveWritten(raw)) || findGcLine(raw);
    }

    private boolean findGcLine(Line raw) {
        unwrapper.take(raw);
        while (unwrapper.next(line)) {
            if (logFormat.mayHaveWritten(line)) {
                return true;
            }
        }
        return false;
    }

    /**
     * Whether each sender's lines run back in time. The lines within a record may still rise, so it is the rising
     * stretches that are compared: each must end before the one above it begins, which those of restarts do not.
     */
    boolean isNewestFirst(List<HeldLine> lines) {
        Map<String, List<Stretch>> stretches = new HashMap<>();
        Line raw = new Line();
        int rises = 0;
        for (HeldLine held : lines) {
            held.copyTo(raw);
            Place place = of(raw);
            if (place != null && !Double.isNaN(place.order())) {
                List<Stretch> own = stretches.computeIfAbsent(place.sender(), sender -> new ArrayList<>());
                if (own.isEmpty() || place.order() < own.get(own.size() - 1).to()) {
                    own.add(new Stretch(place.order(), place.order()));
                }
                rises += place.order() > own.get(own.size() - 1).to() ? 1 : 0;
                own.set(own.size() - 1, new Stretch(own.get(own.size() - 1).from(), place.order()));
            }
        }
        int falls = 0;
        int overlaps = 0;
        for (List<Stretch> own : stretches.values()) {
            for (int i = 1; i < own.size(); i++) {
                boolean before = own.get(i).to() <= own.get(i - 1).from();
                falls += before ? 1 : 0;
                overlaps += before ? 0 : 1;
            }
        }
        return (falls >= ENOUGH_FALLS && overlaps <= falls / ENOUGH_FALLS) || (falls > 1 && rises == 0);
    }
}
