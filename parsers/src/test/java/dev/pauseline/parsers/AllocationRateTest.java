package dev.pauseline.parsers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.pauseline.model.KeyFigures;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Holds each collector's rate against the counter of the thread that allocated. See benchmarks/workload/allocation-logs. */
class AllocationRateTest {
    private static final Path FOLDER = Path.of("src/test/resources/allocation");

    static List<String> sources() throws IOException {
        try (Stream<Path> files = Files.list(FOLDER)) {
            return files.map(file -> file.getFileName().toString())
                    .filter(name -> name.endsWith(".gz"))
                    .sorted()
                    .toList();
        }
    }

    @ParameterizedTest
    @MethodSource("sources")
    void theRateIsWithinAFifthOfTheWorkloadsOwn(String name) throws IOException {
        Path counter = FOLDER.resolve(name.substring(0, name.indexOf('.')) + ".rate");
        double counted = Double.parseDouble(Files.readString(counter).strip());

        double rate = KeyFigures.of(Logs.onlyRun(FOLDER.resolve(name)))
                .allocationBytesPerSecond()
                .orElseThrow();

        assertThat(rate).isCloseTo(counted, withinPercentage(20));
    }
}
