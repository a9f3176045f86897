package dev.pauseline.model.profile;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.pauseline.model.Assumptions;
import dev.pauseline.model.Collector;
import dev.pauseline.model.TimeRange;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.build.TimelineBuilder;
import dev.pauseline.model.code.Frame;
import dev.pauseline.model.code.OldObject;
import dev.pauseline.model.code.Origin;
import dev.pauseline.model.source.Format;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.Random;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ProfileTest {
    private static final TimeRange ALL = new TimeRange(0, 100);
    private static final int MB = 1 << 20;

    private final TimelineBuilder run = new TimelineBuilder("run", Format.JFR);
    private final Random random = new Random(1);

    ProfileTest() {
        run.stamp(0);
        run.stamp(100);
        run.code().sampled(0, 100);
    }

    private Origin origin(String... topFirst) {
        return run.code()
                .origin(
                        run.code()
                                .stack(Stream.of(topFirst)
                                        .map(method -> new Frame(method, 1 + random.nextInt(2)))
                                        .toList()),
                        "byte[]",
                        "main");
    }

    @ParameterizedTest
    @EnumSource(FlameGraph.Direction.class)
    void eachBoxWeighsWhatTheStacksThroughItWeigh(FlameGraph.Direction direction) {
        Map<List<String>, Double> expected = new HashMap<>();
        double throughB = 0;
        double total = 0;
        for (int i = 0; i < 2000; i++) {
            List<String> stack = new ArrayList<>(random.ints(1 + random.nextInt(5), 0, 3)
                    .mapToObj(n -> "A." + (char) ('a' + n))
                    .toList());
            double bytes = 1 + random.nextInt(100);
            run.code().allocation(i / 20.0, bytes, origin(stack.toArray(String[]::new)));
            total += bytes;
            throughB += stack.contains("A.b") ? bytes : 0;
            if (direction == FlameGraph.Direction.CALLEES) {
                Collections.reverse(stack);
                stack.add("byte[]");
            }
            for (int depth = 0; depth <= stack.size(); depth++) {
                expected.merge(stack.subList(0, depth), bytes, Double::sum);
            }
        }
        FlameGraph graph = new FlameGraph(Profile.allocations(run.build(), ALL), direction);
        Map<List<String>, Double> actual = new HashMap<>();
        collect(graph.root(), List.of(), actual);
        assertThat(actual).isEqualTo(expected);
        assertThat(graph.percentMatching("A.b"::equals)).isCloseTo(100 * throughB / total, within(1e-9));
    }

    private static void collect(FlameNode node, List<String> path, Map<List<String>, Double> weights) {
        weights.put(path, node.weight());
        node.children()
                .forEach(child -> collect(
                        child,
                        Stream.concat(path.stream(), Stream.of(child.name())).toList(),
                        weights));
    }

    @Test
    void oneHeavySampleMakesAThousandTooFew() {
        for (int i = 0; i < 1000; i++) {
            run.code().allocation(i / 10.0, i == 900 ? 500 : 1, origin("A.a"));
        }
        assertThat(Profile.allocations(run.build(), ALL).hasTooFewSamples()).isTrue();
        assertThat(Profile.allocations(run.build(), new TimeRange(0, 50)).hasTooFewSamples())
                .isFalse();
    }

    @Test
    void onlyTheBurstGrewAndItHasALayerOfItsOwn() {
        for (int i = 0; i < 10_000; i++) {
            run.code().allocation(i / 100.0, MB, origin("Steady.m" + random.nextInt(20)));
            if (i >= 5000 && i < 5200) {
                run.code().allocation(i / 100.0, MB, origin("Burst.run"));
            }
        }
        Timeline timeline = run.build();
        assertThat(Growth.of(timeline, new TimeRange(48, 58))).singleElement().satisfies(growth -> {
            assertThat(growth.site().frame().method()).isEqualTo("Burst.run");
            assertThat(growth.gain()).isEqualTo(20.0 * MB);
        });
        assertThat(Growth.of(timeline, ALL)).isEmpty();
        SiteRanking ranking = SiteRanking.of(timeline);
        double[] bytes = ranking.bytes(77, 9001);
        assertThat(bytes[ranking.methods().indexOf("Burst.run")]).isEqualTo(200.0 * MB);
        assertThat(Arrays.stream(bytes).sum()).isEqualTo((9001.0 - 77) * MB);
    }

    @Test
    void aLeakNeedsGrowthAndAQueueIsNone() {
        assertThat(leaks(time -> MB * (10 + time)).suspects())
                .extracting(suspect -> suspect.site().frame().method())
                .containsExactly("Cache.put");
        assertThat(leaks(time -> MB * (10 + time)).growthBytesPerSecond()).isCloseTo(MB, within(1.0));
        assertThat(leaks(time -> MB * (10 + Math.min(time, 20))).outcome()).isEqualTo(Leaks.Outcome.NO_GROWTH);
        run.jvm().collector(Collector.Z);
        assertThat(leaks(time -> MB * (10 + time)).outcome()).isEqualTo(Leaks.Outcome.MISLEADING_COLLECTOR);
    }

    @Test
    void objectsOfManyLibrarySitesAreOneSuspectAtTheOwnLineAndMonitoringIsNone() {
        List<OldObject> objects = new ArrayList<>();
        for (int i = 0; i < 50; i++) {
            for (Origin origin : List.of(
                    origin("com.fasterxml.jackson.Node" + i + ".add", "com.acme.Prices.quote"),
                    origin("java.util.HashMap.put", "javax.management.openmbean.TabularDataSupport.put"),
                    run.code()
                            .origin(
                                    origin("java.io.ObjectInputStream.readObject")
                                            .stack(),
                                    "byte[]",
                                    "RMI TCP Connection(3)-127.0.0.1"))) {
                objects.add(new OldObject(2.0 * i, 100, origin, MB * (10.0 + 2 * i), List.of()));
            }
        }
        run.code().oldObjects(objects);

        assertThat(Leaks.of(run.build(), ALL).suspects()).singleElement().satisfies(suspect -> {
            assertThat(suspect.site().method()).isEqualTo("com.acme.Prices.quote");
            assertThat(suspect.site().line().library()).contains("Jackson");
            assertThat(suspect.site().frame().method()).startsWith("com.fasterxml");
            assertThat(suspect.site().percent()).isEqualTo(100);
        });
    }

    @Test
    void theProgramsOwnUseOfJmxIsNoMonitoring() {
        Origin registering = origin("com.sun.jmx.mbeanserver.Repository.addMBean", "com.acme.Pools.open");

        assertThat(Attribution.of(run.build()).isMonitoring(registering)).isFalse();
    }

    @Test
    void sitesAddUpByOwnLineAndByWhereTheyWereTaken() {
        String jackson = "com.fasterxml.jackson.ArrayNode._add";
        run.code().allocation(1, 50, origin(jackson, "com.acme.Prices.quote"));
        run.code().allocation(2, 30, origin(jackson, "com.acme.Orders.list"));
        run.code().allocation(3, 40, origin("org.h2.Row.copy", "com.acme.Orders.list"));
        Profile profile = Profile.allocations(run.build(), ALL);

        assertThat(profile.sites())
                .map(site -> site.method() + site.line().through() + " " + site.bytes())
                .containsExactly("com.acme.Orders.list through H2 70.0", "com.acme.Prices.quote through Jackson 50.0");
        assertThat(profile.sitesWhereTaken())
                .map(site -> site.frame().method() + " " + site.method() + " " + site.bytes())
                .containsExactly(jackson + " com.acme.Prices.quote 80.0", "org.h2.Row.copy com.acme.Orders.list 40.0");
        assertThat(Profile.allocations(
                                run.build()
                                        .withAssumptions(new Assumptions(
                                                List.of("org.h2"), OptionalDouble.empty(), OptionalDouble.empty())),
                                ALL)
                        .sites())
                .map(Site::method)
                .containsExactly(jackson, "org.h2.Row.copy");
    }

    @Test
    void foldingKeepsOwnFramesAndEveryByte() {
        String server = "org.apache.catalina.Valve.invoke";
        run.code().allocation(1, 50, origin("java.util.Arrays.copyOf", "org.h2.Row.copy", "com.acme.A.b", server));
        run.code().allocation(2, 30, origin("org.h2.Page.read", "com.acme.A.b", "io.netty.Loop.run"));
        run.code().allocation(3, 20, origin("java.lang.String.split", server));
        Map<List<String>, Double> boxes = new HashMap<>();

        collect(
                new FlameGraph(Profile.allocations(run.build(), ALL), FlameGraph.Direction.CALLEES, true, any -> true)
                        .root(),
                List.of(),
                boxes);

        assertThat(boxes)
                .isEqualTo(Map.of(
                        List.of(), 100.0,
                        List.of("com.acme.A.b"), 80.0,
                        List.of("com.acme.A.b", "(H2)"), 80.0,
                        List.of("com.acme.A.b", "(H2)", "byte[]"), 80.0,
                        List.of("(Tomcat)"), 20.0,
                        List.of("(Tomcat)", "byte[]"), 20.0));
    }

    private Leaks leaks(DoubleUnaryOperator heapAt) {
        List<OldObject> objects = new ArrayList<>();
        for (int i = 0; i < 50; i++) {
            objects.add(new OldObject(2.0 * i, 100, origin("Cache.put"), heapAt.applyAsDouble(2.0 * i), List.of()));
            objects.add(new OldObject(
                    95 + i / 10.0, 100, origin("Queue.add"), heapAt.applyAsDouble(95 + i / 10.0), List.of()));
        }
        run.code().oldObjects(objects);
        return Leaks.of(run.build(), ALL);
    }
}
