package dev.pauseline.parsers.formats.jfr;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pauseline.model.Samples;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.series.ProcessMemoryField;
import dev.pauseline.model.series.ThrottlingField;
import dev.pauseline.parsers.Logs;
import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Stream;
import jdk.jfr.Event;
import jdk.jfr.Name;
import jdk.jfr.Recording;
import jdk.jfr.Timespan;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A test cannot count on a container with limits, so it writes events with the names and fields of the JDK's. */
class ContainerSamplesTest {
    @Name("jdk.ContainerCPUThrottling")
    static final class Throttling extends Event {
        long cpuElapsedSlices;
        long cpuThrottledSlices;

        @Timespan
        long cpuThrottledTime;
    }

    @Name("jdk.ContainerConfiguration")
    static final class Limits extends Event {
        long effectiveCpuCount = 2;
        long memoryLimit = 1 << 30;
    }

    @Name("jdk.ContainerMemoryUsage")
    static final class Usage extends Event {
        long memoryUsage = 1 << 29;
    }

    @Test
    void theKernelsTotalsBecomeSteps(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("container.jfr");
        try (Recording recording = new Recording()) {
            recording.enable("jdk.GCConfiguration").with("period", "beginChunk");
            recording.start();
            new Limits().commit();
            for (long step = 1; step <= 3; step++) {
                Throttling totals = new Throttling();
                totals.cpuElapsedSlices = 300 * step;
                totals.cpuThrottledSlices = 10 * step * step;
                totals.cpuThrottledTime = 500_000_000 * step;
                totals.commit();
                new Usage().commit();
            }
            recording.dump(file);
        }
        Timeline run = Logs.onlyRun(file);
        Samples<ThrottlingField> steps = run.samples(ThrottlingField.class);
        assertThat(steps.size()).isEqualTo(2);
        assertThat(Stream.of(
                                ThrottlingField.PERIODS,
                                ThrottlingField.THROTTLED_PERIODS,
                                ThrottlingField.THROTTLED_SECONDS)
                        .map(field -> steps.get(field, 1)))
                .containsExactly(300.0, 50.0, 0.5);
        Samples<ProcessMemoryField> memory = run.samples(ProcessMemoryField.class);
        assertThat(memory.get(ProcessMemoryField.CONTAINER_USED, 0)).isEqualTo(1 << 29);
        assertThat(memory.get(ProcessMemoryField.CONTAINER_LIMIT, 0)).isEqualTo(1 << 30);
    }
}
