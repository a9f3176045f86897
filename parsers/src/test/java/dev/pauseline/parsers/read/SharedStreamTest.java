package dev.pauseline.parsers.read;

import static dev.pauseline.parsers.Logs.assertSameAsPlain;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pauseline.model.Timeline;
import dev.pauseline.parsers.GcLogs;
import dev.pauseline.parsers.Logs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Real logs with the lines of another JVM among them, or with an application's quotations. */
class SharedStreamTest {
    private static final Pattern UPTIME =
            Pattern.compile("^(?:\\[[^]]*T[^]]*]|\\S+T\\S+ )?\\[?(\\d+\\.\\d{3})(?:s]|: )");

    private record Written(double time, String text) {}

    @TempDir
    Path folder;

    private List<Timeline> read(String text) throws IOException {
        return GcLogs.read(Files.writeString(folder.resolve("out.log"), text));
    }

    /** As one stream has them if the second JVM starts this much later. */
    private static String merged(String first, String second, double delay) {
        List<Written> all = new ArrayList<>(written(first, 0));
        all.addAll(written(second, delay));
        all.sort(Comparator.comparingDouble(Written::time));
        return all.stream().map(line -> line.text() + "\n").collect(Collectors.joining());
    }

    private static List<Written> written(String log, double delay) {
        List<Written> lines = new ArrayList<>();
        double time = 0;
        for (String line : log.lines().toList()) {
            Matcher uptime = UPTIME.matcher(line);
            time = uptime.find() ? Math.max(time, Double.parseDouble(uptime.group(1))) : time;
            lines.add(new Written(time + delay, line));
        }
        return lines;
    }

    private static String withoutDates(String log) {
        return log.replaceAll("\\[\\d{4}-[^]]*]|\\d{4}-\\d\\d-\\d\\dT[-+:.\\d]+ ", "");
    }

    @ParameterizedTest
    @CsvSource({
        "jdk17-g1-leak, jdk17-g1-plain",
        "jdk17-g1-plain, jdk11-serial",
        "jdk17-g1-age-safepoint, jdk17-zgc",
        "jdk17-shenandoah, jdk17-g1-leak",
        "jdk17-g1-leak, jdk17-g1-age-safepoint"
    })
    void aChildDoesNotEndItsParentsRun(String parentName, String childName) throws IOException {
        Random random = new Random(parentName.hashCode());
        String parent = withoutDates(Logs.text(parentName));
        String whole = withoutDates(Logs.text(childName));
        Timeline alone = Logs.plainRun(parent);
        for (int round = 0; round < 5; round++) {
            String child = whole.substring(0, Logs.lineStart(whole, 0.3 + 0.7 * random.nextDouble()));
            double delay = alone.pauses()
                    .end(alone.pauses().size() / 3
                            + random.nextInt(alone.pauses().size() / 3));
            List<Timeline> runs = read(merged(parent, child, delay));
            assertThat(runs).hasSize(2);
            assertThat(Logs.events(runs.get(0))).isEqualTo(Logs.events(alone));
            assertThat(Logs.events(runs.get(1))).isEqualTo(Logs.events(Logs.plainRun(child)));
        }
    }

    @Test
    void datesTellEveryLineOfAChildFromItsParents() throws IOException {
        String child = Logs.text("jdk17-g1-age-safepoint");
        List<Timeline> runs = read(merged(Logs.UNIFIED, child, 0.7));
        assertThat(runs).hasSize(2);
        assertSameAsPlain(runs.get(0), Logs.UNIFIED);
        assertSameAsPlain(runs.get(1), child);
    }

    @Test
    void aChildWithoutCollectionsLeavesNoTrace() throws IOException {
        String parent = Logs.text("jdk17-g1-plain");
        String child = "[0.002s][info][gc] Using Serial\n";
        assertThat(read(merged(merged(parent, child, 0.13), child, 0.2))).hasSize(1);
        assertSameAsPlain(read(merged(parent, child, 0.13)).get(0), parent);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aLegacyParentGoesOnAfterItsChild(boolean dated) throws IOException {
        IntFunction<String> parentsPause = second -> (dated
                        ? String.format(Locale.ROOT, "2026-03-01T10:%02d:%02d.000+0000: ", second / 60, second % 60)
                        : "")
                + second + ".000: [GC (Allocation Failure)  900K->100K(2000K), 0.0100000 secs]\n";
        StringBuilder log = new StringBuilder();
        for (int second = 10; second < 600; second += 10) {
            log.append(parentsPause.apply(second));
            if (second == 200 || second == 400) {
                for (int tenth = 2; tenth < 7; tenth++) {
                    log.append(
                                    dated
                                            ? String.format(
                                                    Locale.ROOT,
                                                    "2026-03-01T10:%02d:%02d.%d00+0000: ",
                                                    second / 60,
                                                    second % 60 + 1,
                                                    tenth)
                                            : "")
                            .append("0." + tenth + "00: [GC (Allocation Failure)  90K->10K(200K), 0.001" + second
                                    + "0 secs]\n");
                }
            }
        }
        assertThat(read(log.toString())).map(run -> run.pauses().size()).containsExactly(59, 5, 5);
    }

    @ParameterizedTest
    @CsvSource({
        "jdk17-g1-leak, jdk17-g1-leak, 0.0005",
        "jdk17-g1-plain, jdk11-serial, 0.1",
        "jdk17-zgc, jdk17-shenandoah, 0.01"
    })
    void thePidAloneSeparatesJvms(String firstName, String secondName, double delay) throws IOException {
        String first = withoutDates(Logs.text(firstName)).replaceAll("(?m)^\\[[\\d.]+s]", "$0[111]");
        String second = withoutDates(Logs.text(secondName)).replaceAll("(?m)^\\[[\\d.]+s]", "$0[222]");
        List<Timeline> runs = read(merged(first, second, delay));
        assertThat(runs).hasSize(2);
        assertSameAsPlain(runs.get(0), first);
        assertSameAsPlain(runs.get(1), second);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "web-1 | "})
    void aQuotedPauseIsNoneButAStuckOneIs(String prefix) throws IOException {
        Map<String, String> quotations = Map.of(
                "jdk17-g1-plain", "[%d.500s][info][gc] GC(%<d) Pause Full (System.gc()) 900M->800M(1024M) 4200.000ms",
                "jdk8-parallel-details",
                        "2026-01-01T10:00:00.000+0000: %d.500: [Full GC (Ergonomics)  9000K->8000K(9900K), 4.2000000 secs]",
                "jdk7-g1-details", "%d.500: [Full GC 900M->800M(1024M), 4.2000000 secs]");
        for (Map.Entry<String, String> quotation : quotations.entrySet()) {
            String log = Logs.text(quotation.getKey());
            Random random = new Random(3);
            String mixed = Pattern.compile("(?m)^(?=[\\[\\d].*(Pause Young|\\[GC (pause|\\()))")
                    .matcher(log)
                    .replaceAll(start -> {
                        boolean late = start.start() > log.length() / 2;
                        return switch (late ? random.nextInt(8) : -1) {
                            case 0 ->
                                "WARN slow GC on db-2: "
                                        + quotation.getValue().formatted(random.nextBoolean() ? 0 : 9001) + "\n";
                            case 1 -> "working... ";
                            default -> "";
                        };
                    });
            assertThat(mixed).contains("WARN", "working");
            List<Timeline> runs = read(Logs.eachLine(mixed, line -> prefix + line));
            assertThat(runs).hasSize(1);
            assertSameAsPlain(runs.get(0), log);
        }
    }
}
