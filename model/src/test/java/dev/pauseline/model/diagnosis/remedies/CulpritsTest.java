package dev.pauseline.model.diagnosis.remedies;

import static dev.pauseline.model.Collector.G1;
import static dev.pauseline.model.diagnosis.Scenario.MB;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pauseline.model.TimeRange;
import dev.pauseline.model.code.OldObject;
import dev.pauseline.model.diagnosis.Scenario;
import dev.pauseline.model.jvm.JvmFact;
import dev.pauseline.model.profile.Subject;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CulpritsTest {
    private static final String OWN = "com.acme.Export.page";
    private static final String JACKSON = "com.fasterxml.jackson.databind.ArrayNode._add";
    private static final TimeRange TROUBLE = new TimeRange(500, 600);

    private static Scenario g1() {
        return Scenario.of(G1, 1000).jdk(17).size(JvmFact.REGION_SIZE, 1);
    }

    private static String named(Scenario run, Subject subject) {
        return new Culprits(run.evidence())
                .find(subject, TROUBLE)
                .map(culprit -> culprit.sentence() + " " + culprit.advice())
                .orElse("nobody");
    }

    /** The rest of 200 objects come from a method each. */
    private static Scenario humongous(int own) {
        Scenario run = g1().largeObjects(own, 550, 2, OWN);
        IntStream.range(own, 200).forEach(i -> run.largeObjects(1, 550, 2, "com.acme.Other.m" + i));
        return run;
    }

    private static Scenario calls(Scenario run, int count, String... stack) {
        return run.with(builder ->
                IntStream.range(0, count).forEach(i -> builder.code().systemGc(550, run.origin(stack))));
    }

    /** The heap grows by 30 MB a minute. Of 100 objects that stay, the rest come from a method each. */
    private static Scenario leak(int own, double seenAt, String... path) {
        Scenario run = g1().liveData(20, time -> time / 2);
        return run.with(builder -> builder.code()
                .oldObjects(IntStream.range(0, 100)
                        .mapToObj(i -> new OldObject(
                                100 + (seenAt - 100) * (i * 37 % 100) / 100,
                                seenAt,
                                run.origin(i < own ? OWN : "com.acme.Other.m" + i),
                                Double.NaN,
                                List.of(path)))
                        .toList()));
    }

    @ParameterizedTest
    @CsvSource({
        "49, nobody",
        "50, Export.page:7 made 25% of the humongous objects.",
        "198, Export.page:7 made 99% of the",
        "199, Export.page:7 made the humongous objects."
    })
    void aLineIsNamedFromAQuarterOfTheHumongousObjects(int own, String sentence) {
        assertThat(named(humongous(own), Subject.HUMONGOUS)).startsWith(sentence);
    }

    @ParameterizedTest
    @CsvSource({"469, nobody", "470, Export.page:7"})
    void objectsCountFrom30SecondsBeforeTheyCrowdedTheHeap(double time, String name) {
        assertThat(named(g1().largeObjects(3, time, 2, OWN), Subject.HUMONGOUS)).startsWith(name);
    }

    @Test
    void theUsersOwnLineIsNamedWithTheLibraryThatItWentThrough() {
        assertThat(named(g1().largeObjects(3, 550, 2, JACKSON, OWN, ""), Subject.HUMONGOUS))
                .isEqualTo(
                        "Export.page:7, through Jackson, made the humongous objects. Split or reuse the byte[] of about 2 MB that Export.page:7 makes through Jackson");
    }

    @Test
    void aStackThatIsCutBeforeAnyOwnLineAsksForDeeperOnes() {
        assertThat(named(g1().largeObjects(3, 550, 2, JACKSON, ""), Subject.HUMONGOUS))
                .endsWith("stackdepth=256");
        assertThat(named(g1().largeObjects(3, 550, 2, JACKSON), Subject.HUMONGOUS))
                .doesNotContain("stackdepth");
    }

    @Test
    void monitoringIsNeverASuspect() {
        String[] jmx = {"java.util.HashMap.put", "javax.management.openmbean.TabularDataSupport.put"};

        assertThat(named(g1().largeObjects(3, 550, 2, jmx), Subject.HUMONGOUS)).isEqualTo("nobody");
        assertThat(named(g1().allocating(200, 500, 600, 1, jmx), Subject.ALLOCATIONS))
                .isEqualTo("nobody");
    }

    @Test
    void theCallerOfSystemGcIsNamedWithItsShare() {
        assertThat(named(calls(g1(), 3, "java.lang.Runtime.gc", "java.lang.System.gc", OWN), Subject.SYSTEM_GC))
                .isEqualTo("Export.page:7 called System.gc(). Remove the call of System.gc() at Export.page:7");
        assertThat(named(calls(calls(g1(), 3, OWN), 1, "com.acme.Other.m"), Subject.SYSTEM_GC))
                .contains("called System.gc() 3 of 4 times.");
    }

    @Test
    void aCallInTheJdkOrALibraryIsNotTheUsersToRemove() {
        assertThat(named(calls(g1(), 1, "java.lang.System.gc", "java.nio.Bits.reserveMemory", OWN), Subject.SYSTEM_GC))
                .startsWith("Export.page:7 made the JDK call System.gc(). Direct buffers ran out at Export.page:7");
        assertThat(named(calls(g1(), 1, "java.lang.System.gc", "sun.rmi.transport.GC$Daemon.run"), Subject.SYSTEM_GC))
                .contains("called System.gc(). See what makes the JDK's sun.rmi.transport.GC$Daemon.run call");
        assertThat(named(calls(g1(), 1, "java.lang.System.gc", JACKSON, OWN), Subject.SYSTEM_GC))
                .endsWith("Keep ArrayNode._add:7 from calling System.gc() for Export.page:7");
    }

    @ParameterizedTest
    @CsvSource({
        "90, 'made the objects that stay, about 30 MB a minute.'",
        "89, 'made 89% of the objects that stay, about 26.7 MB a minute.'",
        "66, 'made 66% of the objects that stay, about 19.8 MB a minute.'",
        "65, made 65% of the objects that stay."
    })
    void aLeaksSiteMadeTheObjectsAndHasARateFromTwoThirdsOfThem(int own, String deed) {
        assertThat(named(leak(own, 1000), Subject.LEAKS))
                .startsWith("Export.page:7 " + deed)
                .endsWith("limit their number");
    }

    @Test
    void theRootOfARecordedPathIsNamed() {
        assertThat(named(leak(100, 1000, "HashMap.table", "Sessions.ALL"), Subject.LEAKS))
                .endsWith("They hang from Sessions.ALL");
    }

    @ParameterizedTest
    @CsvSource({"469, nobody", "470, Export.page:7"})
    void aRecordingThatEndedBeforeTheTroubleCannotTellOfIt(double end, String name) {
        assertThat(named(leak(100, end), Subject.LEAKS)).startsWith(name);
    }

    /** Another line allocates 3 MB a second all the time. */
    @ParameterizedTest
    @CsvSource({
        "100, Export.page:7 allocated 1 MB/s more than in the rest of the run.",
        "99, Steady.run:7 allocated 75% of all bytes."
    })
    void whatWasNewAtTheTimeIsNamedFromAQuarterOfTheRateAndElseWhatAllocatesMost(int megabytes, String sentence) {
        Scenario run = g1().allocating(1000, 0, 1000, 3, "com.acme.Steady.run").allocating(megabytes, 500, 600, 1, OWN);

        assertThat(named(run, Subject.ALLOCATIONS)).startsWith(sentence).contains("starting with the byte[] at");
    }

    @Test
    void tooFewSamplesOrNoneNameNobody() {
        assertThat(named(g1().allocating(99, 500, 600, 1, OWN), Subject.ALLOCATIONS))
                .isEqualTo("nobody");
        assertThat(named(g1().allocating(99, 500, 600, 1, OWN), Subject.LEAKS)).isEqualTo("nobody");
        assertThat(named(g1(), Subject.HUMONGOUS)).isEqualTo("nobody");
    }

    @ParameterizedTest
    @CsvSource({
        "4, 0, nobody",
        "5, 0, Export.page:7 starts them.",
        "9, 1, Export.page:7 starts them.",
        "8, 2, Export.page:7 starts 80% of them."
    })
    void aLineIsNamedFromFiveThreadsThatStay(int own, int others, String sentence) {
        Scenario run = g1();
        run.with(builder -> IntStream.range(0, own + others)
                .forEach(i -> builder.code().threads(550, 1, run.origin(i < own ? OWN : "com.acme.Other.m"))));

        assertThat(named(run, Subject.THREAD_STARTS)).startsWith(sentence);
    }

    @Test
    void theLineThatTookNativeMemoryIsNamed() {
        Scenario run = g1();
        run.with(builder -> builder.code().unfreedBlock(550, MB, run.origin("java.util.zip.Deflater.init", OWN)));

        assertThat(named(run, Subject.MALLOC))
                .isEqualTo("Export.page:7 took 100% of what was not freed. Close or free what Export.page:7 makes");
    }
}
