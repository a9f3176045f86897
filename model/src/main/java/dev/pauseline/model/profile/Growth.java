package dev.pauseline.model.profile;

import dev.pauseline.model.TimeRange;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.code.Code;
import dev.pauseline.model.code.StackSamples;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A method that allocated faster in a range than in the rest of the run, by more than the chance of sampling explains. */
public record Growth(Site site, double bytesPerSecond, double usualBytesPerSecond) {
    private static final double LEAST_REST_SHARE = 0.1;
    private static final double STANDARD_ERRORS = 3;
    private static final double LEAST_FACTOR = 1.25;

    public double gain() {
        return bytesPerSecond - usualBytesPerSecond;
    }

    /** Whether enough was sampled outside the range to tell what is usual. */
    public static boolean hasRest(Timeline timeline, TimeRange range) {
        double all = timeline.code().sampledSeconds(Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY);
        double within = timeline.code().sampledSeconds(range.from(), range.to());
        return within > 0 && all - within >= LEAST_REST_SHARE * all;
    }

    /** The largest gain first. */
    public static List<Growth> of(Timeline timeline, TimeRange range) {
        if (!hasRest(timeline, range)) {
            return List.of();
        }
        Code code = timeline.code();
        StackSamples samples = code.allocations();
        Profile rest = new Profile(timeline);
        rest.add(samples, 0, samples.firstFrom(range.from()), 0);
        rest.add(samples, samples.firstAfter(range.to()), samples.size(), 0);
        Map<String, Site> usual = new HashMap<>();
        rest.sites().forEach(site -> usual.put(site.method(), site));
        double seconds = code.sampledSeconds(range.from(), range.to());
        double restSeconds = code.sampledSeconds(Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY) - seconds;
        List<Growth> grown = new ArrayList<>();
        for (Site site : Profile.allocations(timeline, range).sites()) {
            Site before = usual.get(site.method());
            Growth growth = new Growth(site, site.bytes() / seconds, before == null ? 0 : before.bytes() / restSeconds);
            double error = Math.hypot(
                    growth.bytesPerSecond / Math.sqrt((double) site.count()),
                    before == null ? 0 : growth.usualBytesPerSecond / Math.sqrt((double) before.count()));
            if (growth.gain() >= STANDARD_ERRORS * error
                    && growth.bytesPerSecond >= LEAST_FACTOR * growth.usualBytesPerSecond) {
                grown.add(growth);
            }
        }
        grown.sort(Comparator.comparingDouble(Growth::gain).reversed());
        return grown;
    }
}
