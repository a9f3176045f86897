package dev.pauseline.parsers.overlay;

import dev.pauseline.model.TimeRange;
import dev.pauseline.model.overlay.OverlaySource.Setting;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** Settles the zone of time stamps that name none. */
final class MissingZone {
    private static final int STEP_SECONDS = 1800;
    private static final int WESTMOST = -12 * 3600;
    private static final int EASTMOST = 14 * 3600;

    private MissingZone() {}

    /**
     * The log's own zone or UTC, if the file meets the run in that zone and in no other. A file that fits some third
     * zone may as well be of another hour's test, so that is only offered.
     *
     * @param asUtc from the file's first stamp to its last, in seconds since 1970
     */
    static ZoneOffset settle(TimeRange asUtc, String example, OverlayContext context) throws OverlayQuestion {
        List<ZoneOffset> fitting = new ArrayList<>();
        context.runClock().ifPresent(run -> {
            IntStream.concat(
                            IntStream.of(context.runZone().getTotalSeconds()),
                            IntStream.iterate(WESTMOST, offset -> offset <= EASTMOST, offset -> offset + STEP_SECONDS))
                    .distinct()
                    .filter(offset -> run.isNear(new TimeRange(asUtc.from() - offset, asUtc.to() - offset), 0))
                    .forEach(offset -> fitting.add(ZoneOffset.ofTotalSeconds(offset)));
        });
        if (fitting.equals(List.of(context.runZone())) || fitting.equals(List.of(ZoneOffset.UTC))) {
            context.assumed(
                    "The times name no zone. They were read as " + name(fitting.get(0))
                            + ", the only zone in which they meet the run.",
                    Setting.ZONE);
            return fitting.get(0);
        }
        Set<String> choices = new LinkedHashSet<>();
        if (fitting.size() == 1) {
            choices.add(name(fitting.get(0)));
        }
        choices.addAll(List.of(name(ZoneId.systemDefault()), name(context.runZone()), "UTC"));
        throw context.question(
                "times such as \"" + example + "\" name no zone. Which is it?"
                        + (fitting.size() == 1 ? " In " + name(fitting.get(0)) + " they meet the run." : ""),
                Setting.ZONE,
                List.copyOf(choices));
    }

    private static String name(ZoneId zone) {
        if (zone.normalized().equals(ZoneOffset.UTC)) {
            return "UTC";
        }
        return zone instanceof ZoneOffset ? "UTC" + zone.getId() : zone.getId();
    }
}
