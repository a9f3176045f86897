package dev.pauseline.benchmarks.verdicts;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;

/** What a run is made to do. Each draws its collector and its sizes, in megabytes. */
enum Plant {
    STEADY(Truth.HEALTHY),
    CACHE(Truth.HEALTHY),
    BURST(Truth.HEALTHY),
    WARM_UP(Truth.HEALTHY),
    SERVER(Truth.HEALTHY),
    SERVER_CACHE(Truth.HEALTHY),
    LEAK(Truth.LEAK),
    LEAK_SURVIVED(Truth.LEAK),
    SERVER_SESSIONS(Truth.LEAK),
    SERVER_TABLE(Truth.LEAK),
    TIGHT(Truth.TOO_SMALL),
    SERVER_TIGHT(Truth.TOO_SMALL),
    GIANTS(Truth.HUMONGOUS),
    YOUNG_TAKES_THE_HEAP(Truth.YOUNG_TOO_LARGE),
    CLASSES(Truth.METASPACE);

    enum Truth {
        HEALTHY,
        LEAK,
        TOO_SMALL,
        HUMONGOUS,
        YOUNG_TOO_LARGE,
        METASPACE
    }

    /** The JVM's flags, and the main class with its arguments. */
    record Command(List<String> flags, String program) {}

    static final List<String> COLLECTORS = List.of("G1", "G1", "Parallel", "Serial", "Z", "Shenandoah");

    /** The heap for each byte of live data at which a collector struggles, but lives. */
    private static final Map<String, Double> TIGHTEST =
            Map.of("G1", 1.12, "Parallel", 1.5, "Serial", 1.45, "Z", 1.4, "Shenandoah", 1.17);

    static final String SHOP = Shop.class.getName() + " ";

    /** What Jetty and H2 keep of their own. */
    private static final int SERVER_MEGABYTES = 6;

    final Truth truth;

    Plant(Truth truth) {
        this.truth = truth;
    }

    Command draw(Random dice) {
        String collector = switch (this) {
            case GIANTS -> "G1";
            case YOUNG_TAKES_THE_HEAP -> dice.nextBoolean() ? "Parallel" : "Serial";
            default -> COLLECTORS.get(dice.nextInt(COLLECTORS.size()));
        };
        int live = dice.nextInt(30, 90);
        int roomy = (int) (live * dice.nextDouble(5, 6));
        int rate = (roomy - live) / dice.nextInt(16, 24);
        int heap = switch (this) {
            case TIGHT -> (int) (live * TIGHTEST.getOrDefault(collector, 1.0));
            case SERVER_TIGHT -> (int) ((live + SERVER_MEGABYTES) * TIGHTEST.getOrDefault(collector, 1.0));
            case SERVER_SESSIONS, SERVER_TABLE -> 60 + live / 2;
            case CACHE, BURST, WARM_UP -> 2 * roomy;
            default -> roomy;
        };
        String program = switch (this) {
            case STEADY, TIGHT, YOUNG_TAKES_THE_HEAP -> "Ailments none 15 " + live;
            case CACHE -> "Misleading cache 24 " + live + " " + live;
            case BURST -> "Misleading burst 24 " + live + " " + live;
            case WARM_UP -> "Misleading warm_up 15 " + live + " " + live;
            case SERVER, SERVER_TIGHT -> SHOP + "CATALOGUE 20 " + live;
            case SERVER_CACHE -> SHOP + "BOUNDED_CACHE 30 " + live;
            case LEAK -> "Ailments leak 45 " + live + " " + rate;
            case LEAK_SURVIVED -> "Misleading leak_survived 45 " + live + " " + rate;
            case SERVER_SESSIONS -> SHOP + "SESSIONS 45 0";
            case SERVER_TABLE -> SHOP + "AUDIT_TABLE 45 0";
            case GIANTS -> "Ailments giants 18 " + live + " " + (int) (0.92 * (roomy - live));
            case CLASSES -> "Ailments classes 40 " + live + " 3";
        };
        List<String> flags = new ArrayList<>(List.of("-XX:+Use" + collector + "GC", "-Xmx" + heap + "m"));
        switch (this) {
            case YOUNG_TAKES_THE_HEAP -> flags.addAll(List.of("-Xms" + heap + "m", "-Xmn" + (heap - live) + "m"));
            case CLASSES -> flags.add("-XX:MaxMetaspaceSize=" + dice.nextInt(24, 40) + "m");
            case SERVER_SESSIONS, SERVER_TABLE, SERVER_TIGHT -> flags.add("-XX:+ExitOnOutOfMemoryError");
            default -> {}
        }
        return new Command(flags, program);
    }
}
