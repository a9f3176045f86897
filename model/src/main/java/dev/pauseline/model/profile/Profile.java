package dev.pauseline.model.profile;

import dev.pauseline.model.Collector;
import dev.pauseline.model.TimeRange;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.code.Code;
import dev.pauseline.model.code.CodeLine;
import dev.pauseline.model.code.Origin;
import dev.pauseline.model.code.OwnCode;
import dev.pauseline.model.code.StackSamples;
import dev.pauseline.model.code.Stacks;
import dev.pauseline.model.jvm.JvmFact;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The samples of a range, added up by their origin. */
public final class Profile {
    /** With fewer, a share can be ten points off. */
    public static final int ENOUGH_SAMPLES = 100;

    private static final Comparator<Sum> BY_HEAVIEST_ORIGIN =
            Comparator.<Sum>comparingDouble(sum -> sum.originWeight).thenComparingInt(sum -> -sum.originPlace);

    /** A class's or a thread's part. */
    public record Share(String name, double bytes, long count, double percent) {}

    /** What some samples add up to: as a rule those of one stack and class, whatever their threads. */
    static final class Sum {
        /** The heaviest among them, or of equals the one that came first. */
        Origin origin;

        double bytes;
        long count;
        private final String type;
        private double originWeight;
        private int originPlace;

        /** The next with the same stack and another class. */
        private final @Nullable Sum sibling;

        Sum(Origin origin, @Nullable Sum sibling) {
            this.origin = origin;
            this.type = origin.type();
            this.sibling = sibling;
        }

        void add(Origin other, int place, double otherBytes, int otherCount) {
            bytes += otherBytes;
            count += otherCount;
            double weight = otherBytes > 0 ? otherBytes : otherCount;
            if (weight > originWeight) {
                origin = other;
                originWeight = weight;
                originPlace = place;
            }
        }

        double weight() {
            return bytes > 0 ? bytes : (double) count;
        }
    }

    private final Code code;
    private final Attribution attribution;

    /** In the order of their first samples. With pools of threads there can be nearly as many as samples. */
    private final List<Origin> origins = new ArrayList<>();

    private final double[] bytesById;
    private final int[] countsById;
    private double bytes;
    private double squares;
    private long count;

    /** Made when first asked for, which is after the last sample was added. */
    private volatile @Nullable List<Sum> sums;

    Profile(Timeline timeline) {
        code = timeline.code();
        attribution = Attribution.of(timeline);
        bytesById = new double[code.originCount()];
        countsById = new int[code.originCount()];
    }

    public static Profile allocations(Timeline timeline, TimeRange range) {
        return of(timeline, timeline.code().allocations(), range, 0);
    }

    public static Profile systemGcs(Timeline timeline, TimeRange range) {
        return of(timeline, timeline.code().systemGcs(), range, 0);
    }

    public static Profile unfreedBlocks(Timeline timeline, TimeRange range) {
        return of(timeline, timeline.code().unfreedBlocks(), range, 0);
    }

    /** For each origin, as many samples as more of its threads were started than ended. */
    public static Profile threadsLeft(Timeline timeline, TimeRange range) {
        StackSamples changes = timeline.code().threads();
        Map<Origin, Integer> left = new LinkedHashMap<>();
        for (int row = changes.firstFrom(range.from()); row < changes.firstAfter(range.to()); row++) {
            left.merge(changes.origin(row), (int) changes.bytes(row), Integer::sum);
        }
        Profile profile = new Profile(timeline);
        left.forEach((origin, count) -> IntStream.range(0, count).forEach(each -> profile.add(origin, 0)));
        return profile;
    }

    /** Empty unless the collector has humongous objects, and the size of its regions is known. */
    public static Profile humongous(Timeline timeline, TimeRange range) {
        double region = timeline.jvm().number(JvmFact.REGION_SIZE).orElse(Double.POSITIVE_INFINITY);
        double limit = timeline.jvm().uses(Collector.G1) ? region / 2 : region;
        return of(timeline, timeline.code().largeObjects(), range, Math.nextUp(limit));
    }

    private static Profile of(Timeline timeline, StackSamples samples, TimeRange range, double leastBytes) {
        Profile profile = new Profile(timeline);
        profile.add(samples, samples.firstFrom(range.from()), samples.firstAfter(range.to()), leastBytes);
        return profile;
    }

    void add(StackSamples samples, int from, int to, double leastBytes) {
        for (int row = from; row < to; row++) {
            if (samples.bytes(row) >= leastBytes) {
                int id = samples.originId(row);
                if (countsById[id] == 0) {
                    origins.add(samples.origin(row));
                }
                count(id, samples.bytes(row));
            }
        }
    }

    void add(Origin origin, double sampleBytes) {
        if (countsById[origin.id()] == 0) {
            origins.add(origin);
        }
        count(origin.id(), sampleBytes);
    }

    private void count(int id, double sampleBytes) {
        countsById[id]++;
        bytesById[id] += sampleBytes;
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
        return origins.stream().anyMatch(Origin::hasStack);
    }

    /** Each method that answers for samples once, the largest first. Samples without a stack are in none. */
    public List<Site> sites() {
        return sites(attribution::methodOf, method -> {
            List<Sum> line =
                    heaviest(method, origin -> attribution.lineOf(origin).frame());
            Origin busiest = busiest(heaviest(heaviest(line, attribution::lineOf), Origin::site));
            return site(attribution.lineOf(busiest), busiest, method);
        });
    }

    /** The same by the methods in which the samples were taken, be they the user's or a library's. */
    public List<Site> sitesWhereTaken() {
        return sites(origin -> origin.site().method(), method -> {
            List<Sum> caller = heaviest(heaviest(method, attribution::methodOf), attribution::lineOf);
            return site(attribution.lineOf(busiest(caller)), busiest(heaviest(method, Origin::site)), method);
        });
    }

    private List<Site> sites(Function<Origin, String> method, Function<List<Sum>, Site> site) {
        return grouped(sums(), method).values().stream()
                .map(site)
                .filter(found -> found.origin().hasStack())
                .sorted(Comparator.comparingDouble(Site::percent).reversed())
                .toList();
    }

    private Site site(CodeLine line, Origin busiest, List<Sum> method) {
        Share share = share("", method);
        return new Site(line, busiest.site(), share.bytes(), share.count(), share.percent(), busiest);
    }

    private static <K> List<Sum> heaviest(List<Sum> sums, Function<Origin, K> key) {
        return Collections.max(grouped(sums, key).values(), Comparator.comparingDouble(Profile::weight));
    }

    private static Origin busiest(List<Sum> sums) {
        return Collections.max(sums, BY_HEAVIEST_ORIGIN).origin;
    }

    public static List<Site> byCount(List<Site> sites) {
        return sites.stream()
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
        return code.stacks();
    }

    OwnCode ownCode() {
        return attribution.ownCode();
    }

    private List<Sum> sums() {
        List<Sum> all = sums;
        if (all == null) {
            all = sums(origin -> true);
            sums = all;
        }
        return all;
    }

    /** Of the origins that pass the test. */
    List<Sum> sums(Predicate<Origin> wanted) {
        List<Sum> found = new ArrayList<>();
        @Nullable Sum[] byStack = new Sum[code.stacks().size()];
        for (int place = 0; place < origins.size(); place++) {
            Origin origin = origins.get(place);
            if (wanted.test(origin)) {
                sumOf(origin, byStack, found).add(origin, place, bytesById[origin.id()], countsById[origin.id()]);
            }
        }
        return found;
    }

    private static Sum sumOf(Origin origin, @Nullable Sum[] byStack, List<Sum> found) {
        Sum sum = byStack[origin.stack()];
        while (sum != null && !sum.type.equals(origin.type())) {
            sum = sum.sibling;
        }
        if (sum == null) {
            sum = new Sum(origin, byStack[origin.stack()]);
            byStack[origin.stack()] = sum;
            found.add(sum);
        }
        return sum;
    }

    private List<Share> shares(Function<Origin, String> name) {
        Map<String, Sum> byName = new LinkedHashMap<>();
        for (Origin origin : origins) {
            Sum sum = byName.computeIfAbsent(name.apply(origin), any -> new Sum(origin, null));
            sum.bytes += bytesById[origin.id()];
            sum.count += countsById[origin.id()];
        }
        return byName.entrySet().stream()
                .map(named -> share(named.getKey(), List.of(named.getValue())))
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
