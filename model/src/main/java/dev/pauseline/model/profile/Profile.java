package dev.pauseline.model.profile;

import dev.pauseline.model.Collector;
import dev.pauseline.model.JvmFact;
import dev.pauseline.model.TimeRange;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.code.Code;
import dev.pauseline.model.code.Origin;
import dev.pauseline.model.code.StackSamples;
import dev.pauseline.model.code.Stacks;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The samples of a range, added up by their origin. */
public final class Profile {
    /** With fewer, a share can be ten points off. */
    public static final int ENOUGH_SAMPLES = 100;

    /** A class's or a thread's part. */
    public record Share(String name, double bytes, long count, double percent) {}

    /** What the samples of one origin add up to. */
    static final class Sum {
        final Origin origin;
        double bytes;
        long count;

        Sum(Origin origin) {
            this.origin = origin;
        }

        double weight() {
            return bytes > 0 ? bytes : (double) count;
        }
    }

    private final Stacks stacks;
    private final @Nullable Sum[] byId;
    private final List<Sum> sums = new ArrayList<>();
    private double bytes;
    private double squares;
    private long count;

    Profile(Code code) {
        stacks = code.stacks();
        byId = new Sum[code.originCount()];
    }

    public static Profile allocations(Timeline timeline, TimeRange range) {
        return of(timeline.code(), timeline.code().allocations(), range, 0);
    }

    public static Profile systemGcs(Timeline timeline, TimeRange range) {
        return of(timeline.code(), timeline.code().systemGcs(), range, 0);
    }

    /** Empty unless the collector has humongous objects, and the size of its regions is known. */
    public static Profile humongous(Timeline timeline, TimeRange range) {
        double region = timeline.jvm().number(JvmFact.REGION_SIZE).orElse(Double.POSITIVE_INFINITY);
        double limit = timeline.jvm().uses(Collector.G1) ? region / 2 : region;
        return of(timeline.code(), timeline.code().largeObjects(), range, Math.nextUp(limit));
    }

    private static Profile of(Code code, StackSamples samples, TimeRange range, double leastBytes) {
        Profile profile = new Profile(code);
        profile.add(samples, samples.firstFrom(range.from()), samples.firstAfter(range.to()), leastBytes);
        return profile;
    }

    void add(StackSamples samples, int from, int to, double leastBytes) {
        for (int row = from; row < to; row++) {
            if (samples.bytes(row) >= leastBytes) {
                add(samples.origin(row), samples.bytes(row));
            }
        }
    }

    void add(Origin origin, double sampleBytes) {
        Sum sum = byId[origin.id()];
        if (sum == null) {
            sum = new Sum(origin);
            byId[origin.id()] = sum;
            sums.add(sum);
        }
        sum.bytes += sampleBytes;
        sum.count++;
        bytes += sampleBytes;
        squares += sampleBytes * sampleBytes;
        count++;
    }

    public boolean isEmpty() {
        return count == 0;
    }

    public double bytes() {
        return bytes;
    }

    public long count() {
        return count;
    }

    /** How many samples of equal weight would be as exact. A few heavy ones can outweigh thousands. */
    public double effectiveCount() {
        return squares > 0 ? bytes * bytes / squares : (double) count;
    }

    public boolean hasTooFewSamples() {
        return Math.round(effectiveCount()) < ENOUGH_SAMPLES;
    }

    public boolean hasStacks() {
        return sums.stream().anyMatch(sum -> sum.origin.hasStack());
    }

    /** Each method once, the largest first. Samples without a stack are in none. */
    public List<Site> sites() {
        List<Site> sites = new ArrayList<>();
        for (List<Sum> method : grouped(sums, origin -> origin.site().method()).values()) {
            List<Sum> line = Collections.max(
                    grouped(method, Origin::site).values(), Comparator.comparingDouble(Profile::weight));
            Origin busiest = Collections.max(line, Comparator.comparingDouble(Sum::weight)).origin;
            if (busiest.hasStack()) {
                Share share = share("", method);
                sites.add(new Site(busiest.site(), share.bytes(), share.count(), share.percent(), busiest));
            }
        }
        sites.sort(Comparator.comparingDouble(Site::percent).reversed());
        return sites;
    }

    public List<Site> sitesByCount() {
        return sites().stream()
                .sorted(Comparator.comparingLong(Site::count).reversed())
                .toList();
    }

    public List<Share> classes() {
        return shares(Origin::type);
    }

    public List<Share> threads() {
        return shares(Origin::thread);
    }

    Stacks stacks() {
        return stacks;
    }

    List<Sum> sums() {
        return sums;
    }

    private List<Share> shares(Function<Origin, String> name) {
        return grouped(sums, name).entrySet().stream()
                .map(group -> share(group.getKey(), group.getValue()))
                .sorted(Comparator.comparingDouble(Share::percent).reversed())
                .toList();
    }

    private Share share(String name, List<Sum> group) {
        double groupBytes = 0;
        long groupCount = 0;
        for (Sum sum : group) {
            groupBytes += sum.bytes;
            groupCount += sum.count;
        }
        return new Share(
                name, groupBytes, groupCount, bytes > 0 ? 100 * groupBytes / bytes : 100.0 * groupCount / count);
    }

    private static double weight(List<Sum> group) {
        return group.stream().mapToDouble(Sum::weight).sum();
    }

    private static <K> Map<K, List<Sum>> grouped(List<Sum> sums, Function<Origin, K> key) {
        Map<K, List<Sum>> groups = new LinkedHashMap<>();
        for (Sum sum : sums) {
            groups.computeIfAbsent(key.apply(sum.origin), any -> new ArrayList<>())
                    .add(sum);
        }
        return groups;
    }
}
