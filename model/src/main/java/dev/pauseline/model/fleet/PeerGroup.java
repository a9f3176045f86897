package dev.pauseline.model.fleet;

import dev.pauseline.model.Jvm;
import dev.pauseline.model.TimeRange;
import dev.pauseline.model.jvm.JvmFact;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Members that are copies of one service, so that they should behave alike. Logs can share a folder and nothing else, and
 * no log says which service it is of. So a group needs two signs: most run with the same setup, and they either have
 * names that differ only by an id, or have names that begin alike and ran at the same time under a like load.
 */
final class PeerGroup {
    /** Fewer have no median. */
    static final int FEWEST_MEMBERS = 3;

    /** A number, a hash, a letter, or the ending that Kubernetes gives a pod, which has no vowels. */
    private static final Pattern ID = Pattern.compile(".*\\d.*|.?|[a-f]{5,}|[b-df-hj-np-tv-xz]{5,10}");

    private static final Pattern BETWEEN_WORDS = Pattern.compile("[^\\p{L}\\d]+");
    private static final Pattern NUMBERED_WORD = Pattern.compile("^(\\p{L}{2,})\\d+$");
    private static final double LIKE_LOAD_FACTOR = 2;

    private final List<Member> members;

    /** In seconds of the epoch, for those with clock times. */
    private final Map<Member, TimeRange> times = new HashMap<>();

    private PeerGroup(List<Member> members) {
        this.members = members;
        for (Member member : members) {
            member.runs().stream()
                    .filter(run -> run.timeline().axis().origin().isPresent())
                    .map(run -> new TimeRange(
                            epochSeconds(run, run.range().from()),
                            epochSeconds(run, run.range().to())))
                    .reduce(TimeRange::joinedWith)
                    .ifPresent(time -> times.put(member, time));
        }
    }

    /** A member is in one group at most. */
    static List<PeerGroup> among(List<Member> all) {
        List<PeerGroup> groups = new ArrayList<>();
        List<Member> others = new ArrayList<>();
        for (List<Member> namesakes : groupedBy(all, PeerGroup::nameWithoutIds)) {
            if (namesakes.size() >= FEWEST_MEMBERS
                    && groupedBy(namesakes, PeerGroup::setup).stream()
                            .anyMatch(same -> 2 * same.size() > namesakes.size())) {
                groups.add(new PeerGroup(namesakes));
            } else {
                others.addAll(namesakes);
            }
        }
        for (List<Member> same : groupedBy(others, member -> List.of(setup(member), family(member)))) {
            PeerGroup group = new PeerGroup(same);
            if (same.size() >= FEWEST_MEMBERS && group.times.size() == same.size() && group.hasLikeLoads()) {
                groups.add(group);
            }
        }
        return groups;
    }

    List<Member> members() {
        return members;
    }

    /** The others that ran at the same time, or may have. */
    List<Member> peersOf(Member member) {
        TimeRange own = times.get(member);
        return members.stream()
                .filter(other -> !other.equals(member))
                .filter(other -> own == null || times.getOrDefault(other, own).isNear(own, 0))
                .toList();
    }

    /** NaN for a run without clock times. */
    static double epochSeconds(FleetRun run, double time) {
        return run.timeline()
                .axis()
                .origin()
                .map(origin -> origin.toEpochMilli() / 1e3 + time)
                .orElse(Double.NaN);
    }

    /** Of those that know the figure; NaN if fewer than half do. */
    static double median(List<Member> members, ToDoubleFunction<MemberFigures> figure) {
        double[] known = members.stream()
                .map(Member::figures)
                .mapToDouble(figure)
                .filter(Double::isFinite)
                .sorted()
                .toArray();
        return known.length == 0 || 2 * known.length < members.size()
                ? Double.NaN
                : (known[known.length / 2] + known[(known.length - 1) / 2]) / 2;
    }

    private boolean hasLikeLoads() {
        double usual = median(members, MemberFigures::allocationBytesPerSecond);
        long alike = members.stream()
                .mapToDouble(member -> member.figures().allocationBytesPerSecond() / usual)
                .filter(ratio -> ratio <= LIKE_LOAD_FACTOR && ratio >= 1 / LIKE_LOAD_FACTOR)
                .count();
        return alike >= FEWEST_MEMBERS && 3 * alike >= 2L * members.size();
    }

    private static Collection<List<Member>> groupedBy(List<Member> members, Function<Member, Object> key) {
        return members.stream()
                .collect(Collectors.groupingBy(key, LinkedHashMap::new, Collectors.toList()))
                .values();
    }

    /** "shop-7d9f-x2k4q.log" and "shop2.log" are both "shop". A word further on that holds a digit is taken for a hash. */
    private static List<String> nameWithoutIds(Member member) {
        String[] words = BETWEEN_WORDS.split(member.name().toLowerCase(Locale.ROOT), -1);
        words[0] = words[0].matches("[a-f\\d]+")
                ? words[0]
                : NUMBERED_WORD.matcher(words[0]).replaceFirst("$1");
        return Arrays.stream(words).filter(word -> !ID.matcher(word).matches()).toList();
    }

    /** The first word of the file's own name: "shop-east.log" and "shop-west.log", or "east/gc.log" and "west/gc.log". */
    private static String family(Member member) {
        return BETWEEN_WORDS.split(member.name().replaceFirst("^[^ ]*[/\\\\]", ""), -1)[0];
    }

    private static List<Object> setup(Member member) {
        Jvm jvm = member.latestRun().timeline().jvm();
        return List.of(
                jvm.collector(), jvm.text(JvmFact.VERSION), jvm.number(JvmFact.MAX_HEAP), jvm.text(JvmFact.MAIN_CLASS));
    }
}
