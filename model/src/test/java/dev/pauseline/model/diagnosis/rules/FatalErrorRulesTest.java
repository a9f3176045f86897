package dev.pauseline.model.diagnosis.rules;

import static dev.pauseline.model.diagnosis.Scenario.MB;
import static dev.pauseline.model.findings.Trouble.OUT_OF_MEMORY;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pauseline.model.Collector;
import dev.pauseline.model.TimeRange;
import dev.pauseline.model.build.Sample;
import dev.pauseline.model.code.Frame;
import dev.pauseline.model.diagnosis.Diagnosis;
import dev.pauseline.model.diagnosis.Happening;
import dev.pauseline.model.diagnosis.Readings;
import dev.pauseline.model.diagnosis.Scenario;
import dev.pauseline.model.diagnosis.Told;
import dev.pauseline.model.findings.Finding;
import dev.pauseline.model.findings.Trouble;
import dev.pauseline.model.findings.advice.Remedy;
import dev.pauseline.model.fleet.Ending;
import dev.pauseline.model.jvm.JvmFact;
import dev.pauseline.model.series.FatalErrorField;
import dev.pauseline.model.series.OutOfMemoryField;
import dev.pauseline.model.series.ProcessMemoryField;
import dev.pauseline.model.stats.RunStatistics;
import java.util.List;
import java.util.function.DoubleFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The system refuses 100 MB, on a machine of 1000 MB. */
class FatalErrorRulesTest {
    /** Takes fields and their values in megabytes, as in "FREE_MEMORY=5 FREE_SWAP=0". */
    private static Scenario dying(String state) {
        Sample<FatalErrorField> sample = new Sample<>(FatalErrorField.class);
        for (String figure : state.split(" ", -1)) {
            String[] parts = figure.split("=", -1);
            sample.set(FatalErrorField.valueOf(parts[0]), Double.parseDouble(parts[1]) * MB);
        }
        return Scenario.of(Collector.G1, 100)
                .jdk(21)
                .heap(500)
                .fact(JvmFact.PHYSICAL_MEMORY, 1000 * MB)
                .every(10, Happening.young(0.01).heap(400, 100))
                .at(100, sample);
    }

    private static Scenario refused(String state) {
        return dying("OUT_OF_MEMORY=1 REFUSED=100 " + state).outOfMemory(100, OutOfMemoryField.NATIVE);
    }

    @ParameterizedTest
    @CsvSource({
        "ADDRESS_SPACE_LIMIT=900 ADDRESS_SPACE=673, the process met ulimit -v of 900 MB",
        "ADDRESS_SPACE_LIMIT=900 ADDRESS_SPACE=671, does not show which limit",
        "ADDRESS_SPACE_LIMIT=900, probably met ulimit -v",
        "DATA_LIMIT=400, probably met ulimit -d of 400 MB",
        "MAPPINGS_LIMIT=100 MAPPINGS=98.1, vm.max_map_count",
        "MAPPINGS_LIMIT=100 MAPPINGS=97.9, does not show which limit",
        "FREE_MEMORY=200 FREE_SWAP=27, the machine had only 227 MB free",
        "FREE_MEMORY=200 FREE_SWAP=29, does not show which limit",
        "FREE_MEMORY=5 FREE_COMMIT=227, could promise only 227 MB",
        "FREE_MEMORY=5 FREE_COMMIT=229, does not show which limit",
        "REFUSED_THREAD=1, refused the JVM a thread: a limit on processes"
    })
    void theLimitThatWasMetIsNamed(String state, String said) {
        assertThat(refused(state).finding(Trouble.OUT_OF_MEMORY).explanation()).contains(said);
    }

    @ParameterizedTest
    @CsvSource({"399, true", "401, false"})
    void aLargeMachineKeepsThreePercentInReserve(double free, boolean named) {
        Scenario run = refused("FREE_MEMORY=" + free).fact(JvmFact.PHYSICAL_MEMORY, 10_000 * MB);

        assertThat(run.finding(Trouble.OUT_OF_MEMORY).gist().contains("machine"))
                .isEqualTo(named);
    }

    @ParameterizedTest
    @CsvSource({"101.9, critical", "102.1, not applicable"})
    void aJvmThatGoesOnCollectingOnlyQuotedTheError(double pause, String outcome) {
        assertThat(dying("CRASH=1").at(pause, Happening.young(0.01)).outcome(Trouble.JVM_CRASH))
                .isEqualTo(outcome);
    }

    @Test
    void aRefusalIsNoCrashAndGetsNoMoreHeap() {
        Scenario run =
                refused("FREE_MEMORY=5").repeat(9, 91, 1, Happening.full(0.9).heap(490, 300));

        assertThat(Ending.of(run.timeline(), false)).contains(Ending.OUT_OF_MEMORY);
        assertThat(run.outcome(Trouble.JVM_CRASH)).isEqualTo("not applicable");
        assertThat(run.diagnosis().findings().found())
                .flatMap(Finding::remedies)
                .flatMap(Remedy::flags)
                .noneMatch(flag -> flag.startsWith("-Xmx"));
    }

    @Test
    void aFatalErrorOfTheHeapIsTheJvmsOwnEvenWithoutAFullCollection() {
        Scenario run = dying("OUT_OF_MEMORY=1 CRASH=1").outOfMemory(100, OutOfMemoryField.HEAP);

        assertThat(run.finding(Trouble.OUT_OF_MEMORY).gist()).isEqualTo("the JVM ran out of heap");
        assertThat(Ending.of(run.timeline(), false)).contains(Ending.OUT_OF_MEMORY);
    }

    @ParameterizedTest
    @CsvSource({
        "CRASH=1 IN_COMPILER=1, SIGSEGV, java.lang.Thread.run, CompileCommand",
        "CRASH=1 IN_NATIVE_LIBRARY=1, SIGSEGV, java.util.zip.Inflater.inflate, -Xcheck:jni",
        "CRASH=1 IN_NATIVE_LIBRARY=1, SIGBUS, java.util.zip.Inflater.inflate, mapped file",
        "CRASH=1, SIGSEGV, sun.misc.Unsafe.putLong, after it is freed",
        "CRASH=1, SIGILL, java.lang.String.length, latest update"
    })
    void aCrashNamesTheOwnMethodAndHasARemedyByItsPlace(String state, String signal, String top, String remedy) {
        Scenario run = dying(state).with(builder -> {
            builder.jvm().set(JvmFact.FATAL_ERROR, signal);
            builder.code().failure().set(List.of(new Frame(top, 0), new Frame("com.example.Shop.sell", 0)));
        });

        Finding crash = run.finding(Trouble.JVM_CRASH);

        assertThat(crash.gist()).isEqualTo("the JVM crashed with " + signal + ", called from Shop.sell");
        assertThat(crash.remedies()).anyMatch(each -> each.text().contains(remedy));
        assertThat(Ending.of(run.timeline(), false)).contains(Ending.CRASH);
        assertThat(Diagnosis.of(new RunStatistics(run.timeline(), new TimeRange(0, 50)))
                        .incidents())
                .isEmpty();
    }

    @Test
    void theSizeOfTheRefusedRequestIsGivenIfItIsKnown() {
        refused("FREE_SWAP=0")
                .told(OUT_OF_MEMORY)
                .inShort("the system refused the JVM 100 MB of native memory")
                .inLane("heap")
                .toTry("ulimit -a");
        refused("REFUSED=0").told(OUT_OF_MEMORY).inShort("the system refused the JVM more native memory");
    }

    @ParameterizedTest
    @CsvSource({"OpenJDK Server VM, Use a 64-bit JVM", "OpenJDK 64-Bit Server VM, Lift ulimit -v"})
    void a32BitJvmRunsOutOfAddressSpaceByItself(String name, String remedy) {
        refused("ADDRESS_SPACE_LIMIT=900 ADDRESS_SPACE=899")
                .fact(JvmFact.VM_NAME, name)
                .told(OUT_OF_MEMORY)
                .toTry(remedy);
    }

    @Test
    void aPartThatWasMostOfTheProcessIsNamedInPlaceOfTheRequest() {
        DoubleFunction<Told> resident = megabytes -> Readings.of(ProcessMemoryField.RESIDENT, time -> megabytes)
                .and(ProcessMemoryField.DIRECT, 600)
                .addTo(refused("FREE_MEMORY=5"), 100, 100, 1)
                .told(OUT_OF_MEMORY);

        resident.apply(1199)
                .that("Most of the process, 600 MB, was direct buffers.")
                .toTry("DirectByteBuffer", "Stop other processes");
        resident.apply(1200).notThat("Most of the process");
    }
}
