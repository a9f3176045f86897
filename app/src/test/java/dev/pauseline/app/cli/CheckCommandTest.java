package dev.pauseline.app.cli;

import static dev.pauseline.app.cli.Run.log;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CheckCommandTest {
    /** Its longest pause takes 11.878 ms, its throughput is 67.5%, and it has no full collection. */
    private static final String LOG = log("jdk17-g1-remset");

    @Test
    void passesAtExactlyTheLimit() {
        Run run = Run.of(
                "check", LOG, "--max-pause", "11.878ms", "--p99", "1s", "--min-throughput", "67%", "--no-full-gc");

        assertThat(run.code()).isZero();
        assertThat(run.out()).doesNotContain("EXCEEDED");
    }

    @Test
    void namesEachLimitThatIsExceeded() {
        Run run = Run.of("check", LOG, "--max-pause", "11.877ms", "--p99", "1s", "--min-throughput", "95");

        assertThat(run.code()).isEqualTo(1);
        assertThat(run.out().lines().filter(line -> line.contains("EXCEEDED")).map(String::strip))
                .containsExactly(
                        "EXCEEDED  --max-pause: longest pause just over 11.9 ms, limit 11.9 ms",
                        "EXCEEDED  --min-throughput: throughput 67.5%, limit 95%");
    }

    @Test
    void aRangeLeavesOutWhatLiesBeyondIt() {
        assertThat(Run.of("check", "--sample", "--no-full-gc").code()).isEqualTo(1);
        assertThat(Run.of("check", "--sample", "--no-full-gc", "--to", "3m").code())
                .isZero();
    }

    @ParameterizedTest
    @CsvSource({
        "jdk8-parallel-verbose, --min-throughput=1, no time stamps",
        "d-profile, --p99=1s, only totals",
        "d-profile, --no-full-gc, only totals",
        "jdk21-epsilon, --max-pause=1s, no pause"
    })
    void aLimitThatTheInputCannotAnswerDoesNotPass(String name, String limit, String why) {
        Run run = Run.of("check", log(name), limit);

        assertThat(run.code()).isEqualTo(2);
        assertThat(run.err()).contains(name, why);
    }
}
