package dev.pauseline.parsers.follow;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pauseline.model.Timeline;
import dev.pauseline.parsers.Logs;
import dev.pauseline.parsers.spi.LiveSource.State;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(120)
class FollowedLogTest {
    @TempDir
    Path folder;

    private static void await(BooleanSupplier condition) throws InterruptedException {
        while (!condition.getAsBoolean()) {
            Thread.sleep(20);
        }
    }

    @Test
    void waitsThenFollowsThenKeepsWhatItHas() throws IOException, InterruptedException {
        Path file = Files.createFile(folder.resolve("gc.log"));
        List<String> expected = Logs.events(Logs.plainRun(Logs.UNIFIED));
        FollowedLog log = FollowedLog.start(file);
        try (log) {
            await(() -> log.status().state() == State.WAITING);
            assertThat(log.runs()).isEmpty();

            Files.writeString(file, Logs.UNIFIED);
            await(() -> log.runs().stream().map(Logs::events).anyMatch(expected::equals));

            Files.delete(file);
            await(() -> log.status().message().equals("gc.log is gone. Waiting for it to come back."));
        }

        List<Timeline> runs = log.runs();
        assertThat(log.status().state()).isEqualTo(State.ENDED);
        assertThat(Logs.events(runs.get(0))).isEqualTo(expected);
    }

    @Test
    void refusesWhatCannotGrow() throws IOException {
        Path packed = Files.write(folder.resolve("gc.log.gz"), Logs.gzip(Logs.UNIFIED));

        assertThatThrownBy(() -> FollowedLog.start(packed)).hasMessageContaining("gc.log.gz cannot be followed");
        assertThatThrownBy(() -> FollowedLog.start(folder)).hasMessageContaining("it is not a file");
        assertThatThrownBy(() -> FollowedLog.start(folder.resolve("no"))).hasMessageEndingWith("no does not exist.");
    }
}
