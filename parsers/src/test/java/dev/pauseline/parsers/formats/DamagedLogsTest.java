package dev.pauseline.parsers.formats;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pauseline.model.Events;
import dev.pauseline.model.Timeline;
import dev.pauseline.parsers.TestLogs;
import dev.pauseline.parsers.spi.Line;
import dev.pauseline.parsers.spi.LogFormat;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Damages every text log at random. A reader may lose pauses, but must not throw or report one that never was. */
@Timeout(value = 5, unit = TimeUnit.MINUTES, threadMode = Timeout.ThreadMode.SEPARATE_THREAD) // Against a hang only.
class DamagedLogsTest {
    private static final int TRIALS = Integer.getInteger("damage.trials", 60);
    /** Characters read on either side of the damage: several pauses of even the wordiest log. */
    private static final int REACH = 12_000;
    /** Without digits: a digit changed into another makes a log that no reader could tell from a true one. */
    private static final String JUNK = "[]()<>:,. -#/=\"%\t\0\u00ffGCKMms";

    static Stream<String> logs() throws IOException {
        try (Stream<Path> files = Files.walk(TestLogs.FOLDER)) {
            return files
                    .map(file -> TestLogs.FOLDER.relativize(file).toString())
                    .filter(name -> (name.contains("jdk") && name.endsWith(".log.gz"))
                            || (name.startsWith("openj9") && name.endsWith(".xml")))
                    // The lines of several JVMs are told apart before they reach a reader.
                    .filter(name -> !name.contains("two-jvms"))
                    .sorted()
                    .toList()
                    .stream();
        }
    }

    @ParameterizedTest
    @MethodSource("logs")
    void aLogThatEndsAnywhereGivesItsFirstPausesUnchanged(String name) {
        Log log = new Log(name);
        for (int trial = 0; trial < TRIALS; trial++) {
            int end = log.random.nextInt(Math.min(log.text.length(), 3 * REACH));
            List<Pause> pauses = log.read(log.text.substring(0, end));
            String where = name + " cut after " + log.text.substring(Math.max(0, end - 120), end);
            assertThat(pauses.size()).as(where).isLessThanOrEqualTo(log.pauses.size());
            for (int i = 0; i < pauses.size(); i++) {
                Pause cut = pauses.get(i);
                Pause whole = log.pauses.get(i);
                if (i == pauses.size() - 1 && log.isInner(cut.seconds)) {
                    continue;
                }
                assertThat(cut.seconds).as(where).isEqualTo(whole.seconds);
                assertThat(cut.start).as(where).isEqualTo(whole.start);
                // G1 on JDK 7 and 8 prints a full collection's sizes twice, first in whole megabytes.
                assertThat(Math.abs(cut.before - whole.before) > 1 << 20)
                        .as(where)
                        .isFalse();
                assertThat(Math.abs(cut.after - whole.after) > 1 << 20)
                        .as(where)
                        .isFalse();
            }
        }
    }

    @ParameterizedTest
    @MethodSource("logs")
    void aLogThatBeginsAndEndsAnywhereInventsNoPause(String name) {
        Log log = new Log(name);
        for (int trial = 0; trial < TRIALS; trial++) {
            int start = log.random.nextInt(log.text.length());
            int end = Math.min(log.text.length(), start + log.random.nextInt(REACH));
            log.assertInventsNone(
                    log.text.substring(start, end),
                    "from " + log.text.substring(start, Math.min(end, start + 200)) + "\nto "
                            + log.text.substring(Math.max(start, end - 200), end));
        }
    }

    @ParameterizedTest
    @MethodSource("logs")
    void aCorruptLineInventsNoPause(String name) {
        Log log = new Log(name);
        String text = log.text;
        for (int trial = 0; trial < TRIALS; trial++) {
            int at = log.random.nextInt(text.length());
            int start = text.lastIndexOf('\n', at - 1) + 1;
            int end = text.indexOf('\n', at) < 0 ? text.length() : text.indexOf('\n', at);
            String before = text.substring(text.lastIndexOf('\n', start - REACH) + 1, start);
            String after = text.substring(end, Math.min(text.length(), end + REACH));
            String line = text.substring(start, end);
            String corrupt = corrupt(line, at - start, log.random);
            // The excerpt's own edges are the other test's matter.
            List<Pause> intact = log.read(before + line + after);
            assertThat(log.extra(log.read(before + corrupt + after), intact))
                    .as("%s with%n%s%nfor%n%s", name, corrupt, line)
                    .isEmpty();
        }
    }

    private static String corrupt(String line, int at, Random random) {
        char[] junk = new char[1 + random.nextInt(6)];
        for (int i = 0; i < junk.length; i++) {
            junk[i] = JUNK.charAt(random.nextInt(JUNK.length()));
        }
        // Punctuation beside digits could also make another true-looking number, so the junk begins and ends otherwise.
        String noise = "~" + new String(junk) + "~";
        return switch (random.nextInt(6)) {
            case 0 -> "";
            case 1 -> line.substring(0, at);
            case 2 -> line.substring(at);
            case 3 -> line.substring(0, at) + noise + line.substring(at);
            case 4 -> line.substring(0, at) + noise + line.substring(Math.min(line.length(), at + noise.length()));
            default -> line.substring(0, at) + "\n" + line.substring(at);
        };
    }

    private record Pause(double start, double seconds, double before, double after) {}

    private static final class Log {
        final String name;
        final String text;
        final Random random;
        final LogFormat format;
        final List<Pause> pauses;

        Log(String name) {
            this.name = name;
            // One character for each byte, so that positions in the text are positions in the file.
            text = new String(TestLogs.unpack(TestLogs.FOLDER.resolve(name)), StandardCharsets.ISO_8859_1);
            random = new Random(Path.of(name).getFileName().toString().hashCode());
            format = Arrays.stream(text.split("\n", 200))
                    .flatMap(line -> Formats.ALL.stream().filter(each -> each.recognises(Line.of(line))))
                    .findFirst()
                    .orElseThrow();
            pauses = read(text);
        }

        List<Pause> read(String damaged) {
            List<Pause> found = new ArrayList<>();
            for (Timeline run : ReaderFeed.read(format, damaged.getBytes(StandardCharsets.ISO_8859_1), false)) {
                Events events = run.pauses();
                for (int row = 0; row < events.size(); row++) {
                    int heap = events.heapRow(row, run.heap());
                    found.add(new Pause(
                            events.start(row),
                            events.duration(row),
                            heap < 0 ? Double.NaN : run.heap().usedBefore(heap),
                            heap < 0 ? Double.NaN : run.heap().usedAfter(heap)));
                }
            }
            return found;
        }

        /** The durations that occur more often than in the true list. */
        List<Double> extra(List<Pause> found, List<Pause> truth) {
            Map<Double, Integer> allowed = new HashMap<>();
            truth.forEach(pause -> allowed.merge(pause.seconds, 1, Integer::sum));
            List<Double> extra = new ArrayList<>();
            for (Pause pause : found) {
                if (allowed.merge(pause.seconds, -1, Integer::sum) < 0 && !isInner(pause.seconds)) {
                    extra.add(pause.seconds);
                }
            }
            return extra;
        }

        /** JDK 11 nests a full pause in a young one, and a young one in a remark. The inner counts if the outer is lost. */
        boolean isInner(double seconds) {
            String duration = String.format(Locale.ROOT, " %.3fms", seconds * 1e3);
            return (name.contains("jdk11-serial") || name.contains("jdk11-cms"))
                    && text.lines()
                            .filter(line -> line.endsWith(duration))
                            .anyMatch(line -> line.contains("Pause Full") || line.contains("(CMS Final Remark)"));
        }

        void assertInventsNone(String damaged, String how) {
            assertThat(extra(read(damaged), pauses)).as("%s %s", name, how).isEmpty();
        }
    }
}
