package dev.pauseline.parsers.wrappers;

import static dev.pauseline.parsers.Logs.eachLine;
import static dev.pauseline.parsers.Logs.events;
import static dev.pauseline.parsers.Logs.plainRun;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pauseline.model.Timeline;
import dev.pauseline.model.series.OutOfMemoryField;
import dev.pauseline.parsers.GcLogs;
import dev.pauseline.parsers.Logs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Files whose lines are not all wrapped alike. */
class WrapperChangesTest {
    private static final String ERROR = "Exception in thread \"main\" java.lang.OutOfMemoryError: Java heap space";
    private static final Pattern PAUSE_START = Pattern.compile(
            "(?m)^.*(gc,start.*Pause|\\[GC pause|\\[GC \\(Alloc|] GC\\(\\d+\\) Pause Young.*ms\\n(?!.*User=))");

    enum Shipper implements UnaryOperator<String> {
        NONE,
        DOCKER,
        FLUENT,
        CRI,
        COMPOSE,
        SYSLOG,
        LOGFMT,
        COLOURS,
        HTML;

        @Override
        public String apply(String line) {
            String quoted = line.replace("\\", "\\\\").replace("\"", "\\\"").replace("\t", "\\t");
            return switch (this) {
                case NONE -> line;
                case DOCKER -> "{\"log\":\"" + quoted.replace(">", "\\u003e") + "\\n\",\"stream\":\"stdout\"}";
                case FLUENT -> "{\"kubernetes\":{\"pod_name\":\"orders-1\"},\"message\":\"" + quoted + "\"}";
                case CRI -> "2026-03-01T09:00:00.000000000Z stdout F " + line;
                case COMPOSE -> "orders-1  | " + line;
                case SYSLOG -> "Mar  1 09:00:00 node7 java[4312]: " + line;
                case LOGFMT -> "level=info msg=\"" + quoted + "\"";
                case COLOURS -> "\u001b[32m" + line + "\u001b[0m";
                case HTML -> line.replace(">", "&gt;");
            };
        }
    }

    @TempDir
    Path folder;

    private List<Timeline> read(String text) throws IOException {
        return GcLogs.read(Files.writeString(folder.resolve("out.log"), text));
    }

    @ParameterizedTest
    @ValueSource(strings = {"jdk17-g1-leak", "jdk17-g1-plain", "jdk7-g1-details", "jdk8-parallel-details"})
    void anyWrapperCanGiveWayToAnyOther(String name) throws IOException {
        String log = Logs.text(name);
        List<String> expected = events(plainRun(log));
        List<Integer> starts =
                PAUSE_START.matcher(log).results().map(MatchResult::start).toList();
        Random random = new Random(name.hashCode());
        for (Shipper first : Shipper.values()) {
            for (Shipper second : Shipper.values()) {
                int at = starts.get(1 + random.nextInt(starts.size() - 4));

                List<Timeline> runs = read(eachLine(log.substring(0, at), first) + eachLine(log.substring(at), second));

                assertThat(runs).as("%s, then %s at %d", first, second, at).hasSize(1);
                assertThat(events(runs.get(0)))
                        .as("%s, then %s at %d", first, second, at)
                        .isEqualTo(expected);
                assertThat(runs.get(0).diagnostics().isIncomplete())
                        .as("%s, then %s at %d", first, second, at)
                        .isFalse();
            }
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 10, 150})
    void wrappersCanTakeTurns(int lines) throws IOException {
        Random random = new Random(lines);
        StringBuilder text = new StringBuilder();
        List<String> all = Logs.UNIFIED.lines().toList();
        Shipper shipper = Shipper.NONE;
        for (int i = 0; i < all.size(); i++) {
            shipper = i % lines == 0 ? Shipper.values()[random.nextInt(Shipper.values().length)] : shipper;
            text.append(shipper.apply(all.get(i))).append('\n');
        }

        assertThat(read(text.toString())).map(Logs::events).containsExactly(events(plainRun(Logs.UNIFIED)));
    }

    @ParameterizedTest
    @EnumSource
    void aRestartCanComeInAnotherWrapper(Shipper shipper) throws IOException {
        for (String next : List.of(Logs.text("jdk17-g1-plain"), Logs.LEGACY)) {
            assertThat(read(Logs.UNIFIED + eachLine(next, shipper)))
                    .map(Logs::events)
                    .containsExactly(events(plainRun(Logs.UNIFIED)), events(plainRun(next)));
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"FLUENT", "SYSLOG", "LOGFMT"})
    void linesThatAnApplicationQuotesAreNoPauses(Shipper logger) throws IOException {
        String quoted = eachLine(
                String.join(
                        "\n",
                        Logs.text("jdk17-g1-plain").lines().skip(3).limit(6).toList()),
                logger);
        int at = Logs.lineStart(Logs.UNIFIED, 0.7);

        assertThat(read(Logs.UNIFIED.substring(0, at) + quoted + Logs.UNIFIED.substring(at)))
                .map(Logs::events)
                .containsExactly(events(plainRun(Logs.UNIFIED)));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "2026-03-01 09:00:00,801 ERROR [stderr] (pump-2) ",
                "[2026-03-01T09:00:00.801+0000][ERROR][o.e.b.Handler] ",
                "2026-03-01T09:00:00.801+0000: ",
                "[12.345s][error][app] ",
                "E0301 09:00:00.801 7 main.go:12] "
            })
    void anOutOfMemoryErrorCountsWhateverItsPrefix(String prefix) throws IOException {
        for (String log : List.of(Logs.text("jdk17-g1-plain"), Logs.text("jdk8-parallel-details"))) {
            for (Shipper shipper : Shipper.values()) {
                assertThat(errors(eachLine(log, shipper) + prefix + ERROR + "\n"))
                        .as("%s", shipper)
                        .containsExactly(1);
                assertThat(errors(eachLine(log + prefix + ERROR, shipper)))
                        .as("inside %s", shipper)
                        .containsExactly(1);
            }
            assertThat(errors(eachLine(log, line -> "2026-03-01 09:00:00,307 INFO  [stdout] (pump-1) " + line) + prefix
                            + ERROR + "\n"))
                    .containsExactly(1);
        }
    }

    @Test
    void anOutOfMemoryErrorCountsInAnotherFieldOfItsRecord() throws IOException {
        String record = Shipper.FLUENT
                .apply("Request failed")
                .replaceFirst("}$", ",\"stack_trace\":\"java.lang.OutOfMemoryError: Metaspace\"}");

        assertThat(errors(eachLine(Logs.UNIFIED, Shipper.FLUENT) + record + "\n"))
                .containsExactly(1);
    }

    @ParameterizedTest
    @EnumSource(names = {"FLUENT", "COMPOSE", "SYSLOG"})
    void theErrorOfAnotherProcessIsNotThisOnes(Shipper shipper) throws IOException {
        String other = shipper.apply(ERROR).replace("orders-1", "search-1").replace("4312", "977");

        assertThat(errors(eachLine(Logs.UNIFIED, shipper) + other + "\n")).containsExactly(0);
    }

    private List<Integer> errors(String text) throws IOException {
        return read(text).stream()
                .map(run -> run.samples(OutOfMemoryField.class).size())
                .toList();
    }
}
