package dev.pauseline.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import picocli.CommandLine;

class PlainArgumentsTest {
    private final Terminal terminal =
            new Terminal(OutputStream.nullOutputStream(), OutputStream.nullOutputStream(), StandardCharsets.UTF_8);

    @ParameterizedTest
    @ValueSource(
            strings = {"--sample", "a.log - b.log", "a.log --sample @b", "summary --json -", "summary a --sample --json"
            })
    void readsWhatPicocliReads(String line) {
        List<String> args = List.of(line.split(" ", -1));
        boolean summary = args.get(0).equals("summary");
        Object expected = summary ? new SummaryCommand(terminal) : new RootCommand();
        new CommandLine(expected)
                .setExpandAtFiles(false)
                .parseArgs(args.subList(summary ? 1 : 0, args.size()).toArray(String[]::new));

        assertThat(parse(line).orElseThrow())
                .usingRecursiveComparison()
                .ignoringFields("terminal")
                .isEqualTo(expected);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"--json", "a.log check", "--sample --sample", "summary --json --json", "summary -- a", "-h"})
    void leavesTheRestToPicocli(String line) {
        assertThat(parse(line)).isEmpty();
    }

    private Optional<Callable<Integer>> parse(String line) {
        return PlainArguments.parse(terminal, List.of(line.split(" ", -1)));
    }
}
