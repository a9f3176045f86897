package dev.pauseline.model.profile;

import dev.pauseline.model.Collector;
import dev.pauseline.model.TimeRange;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.code.OldObject;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The methods whose objects, made in a range, were still alive at the end of the recording. Every program keeps some
 * objects, so a method is a suspect only while the heap grows, and only if it kept adding to them.
 *
 * @param growthBytesPerSecond of what collections leave in the heap; NaN unless it grows
 * @param suspects the most frequent first
 */
public record Leaks(Outcome outcome, double growthBytesPerSecond, List<Suspect> suspects) {
    private static final int FEWEST_OBJECTS = 5;
    private static final double LEAST_PERCENT = 5;

    /** How much of the range must lie between the bulk of a suspect's objects. Those of a queue are all recent. */
    private static final double LEAST_SPREAD = 0.25;

    public enum Outcome {
        SUSPECTS,
        NOT_RECORDED,
        NO_STACKS,
        /** ZGC's samples are mostly garbage that it has yet to collect. */
        MISLEADING_COLLECTOR,
        NO_GROWTH,
        TOO_FEW_SAMPLES
    }

    /** The path is the most common among the site's objects, from the nearest holder to the root; empty if none has one. */
    public record Suspect(Site site, double oldestSeconds, List<String> path) {}

    public static Leaks of(Timeline timeline, TimeRange range) {
        List<OldObject> all = timeline.code().oldObjects();
        if (timeline.jvm().uses(Collector.Z)) {
            return none(Outcome.MISLEADING_COLLECTOR);
        } else if (all.isEmpty()) {
            return none(Outcome.NOT_RECORDED);
        } else if (all.stream().noneMatch(old -> old.origin().hasStack())) {
            return none(Outcome.NO_STACKS);
        }
        List<OldObject> objects =
                all.stream().filter(old -> range.contains(old.allocatedAt())).toList();
        if (objects.size() < FEWEST_OBJECTS) {
            return none(Outcome.TOO_FEW_SAMPLES);
        }
        TimeRange watched = new TimeRange(
                        objects.get(0).allocatedAt(),
                        Math.max(objects.get(0).allocatedAt(), objects.get(0).seenAt()))
                .clippedTo(range);
        HeapFloor floor = HeapFloor.of(timeline, watched, objects);
        if (!floor.isRising()) {
            return none(floor.isKnown() ? Outcome.NO_GROWTH : Outcome.TOO_FEW_SAMPLES);
        }
        List<Suspect> suspects = suspects(timeline, objects, watched);
        return new Leaks(
                suspects.isEmpty() ? Outcome.TOO_FEW_SAMPLES : Outcome.SUSPECTS, floor.bytesPerSecond(), suspects);
    }

    /** The suspects' objects. */
    Profile profile(Timeline timeline, TimeRange range) {
        Attribution attribution = Attribution.of(timeline);
        Profile profile = new Profile(timeline);
        for (OldObject old : timeline.code().oldObjects()) {
            if (range.contains(old.allocatedAt())
                    && suspects.stream().anyMatch(suspect -> isFrom(old, suspect.site(), attribution))) {
                profile.add(old.origin(), 0);
            }
        }
        return profile;
    }

    private static boolean isFrom(OldObject old, Site site, Attribution attribution) {
        return attribution.methodOf(old.origin()).equals(site.method()) && !attribution.isMonitoring(old.origin());
    }

    private static Leaks none(Outcome outcome) {
        return new Leaks(outcome, Double.NaN, List.of());
    }

    private static List<Suspect> suspects(Timeline timeline, List<OldObject> objects, TimeRange watched) {
        Attribution attribution = Attribution.of(timeline);
        Profile profile = new Profile(timeline);
        objects.stream()
                .filter(old -> !attribution.isMonitoring(old.origin()))
                .forEach(old -> profile.add(old.origin(), 0));
        List<Suspect> suspects = new ArrayList<>();
        for (Site site : profile.sites()) {
            if (site.count() < FEWEST_OBJECTS || site.percent() < LEAST_PERCENT) {
                break;
            }
            List<OldObject> own = objects.stream()
                    .filter(old -> isFrom(old, site, attribution))
                    .toList();
            int fringe = own.size() / 5;
            double spread = own.get(own.size() - 1 - fringe).allocatedAt()
                    - own.get(fringe).allocatedAt();
            if (spread >= LEAST_SPREAD * watched.length()) {
                suspects.add(new Suspect(site, own.get(0).ageSeconds(), commonPath(own)));
            }
        }
        return List.copyOf(suspects);
    }

    private static List<String> commonPath(List<OldObject> objects) {
        Map<List<String>, Integer> counts = new LinkedHashMap<>();
        objects.stream().filter(old -> !old.path().isEmpty()).forEach(old -> counts.merge(old.path(), 1, Integer::sum));
        return counts.entrySet().stream()
                .max(Map.Entry.comparingByValue())
                .map(Map.Entry::getKey)
                .orElse(List.of());
    }
}
