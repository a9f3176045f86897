package dev.pauseline.model.diagnosis.rules;

import static dev.pauseline.model.Collector.G1;
import static dev.pauseline.model.Collector.Z;
import static dev.pauseline.model.diagnosis.Happening.full;
import static dev.pauseline.model.diagnosis.Happening.remark;
import static dev.pauseline.model.diagnosis.Happening.young;
import static dev.pauseline.model.findings.Trouble.OUT_OF_MEMORY;

import dev.pauseline.model.code.Frame;
import dev.pauseline.model.diagnosis.Scenario;
import dev.pauseline.model.series.OutOfMemoryField;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OutOfMemoryRuleTest {
    private static final String RECORD_LEAKS = "which code made the objects that stay";

    private static Scenario calm(OutOfMemoryField what) {
        return Scenario.of(G1, 1000).at(400, young(0.01)).outOfMemory(500, what);
    }

    @ParameterizedTest
    @CsvSource({
        "HEAP, the JVM ran out of heap, -XX:+HeapDumpOnOutOfMemoryError",
        "OVERHEAD_LIMIT, the JVM ran out of heap, -XX:+HeapDumpOnOutOfMemoryError",
        "UNSTATED, an OutOfMemoryError was thrown, stack trace",
        "METASPACE, loading a class failed with OutOfMemoryError, -XX:MaxMetaspaceSize",
        "CLASS_SPACE, the JVM ran out of compressed class space, -XX:CompressedClassSpaceSize",
        "DIRECT_BUFFERS, the JVM ran out of memory for direct buffers, -XX:MaxDirectMemorySize",
        "THREADS, the JVM could not start another thread, ulimit -u",
        "ARRAY_SIZE, the application asked for an array larger than Java allows, stack trace"
    })
    void whatRanOutIsNamedWithItsOwnRemedy(OutOfMemoryField what, String gist, String remedy) {
        calm(what)
                .at(499, full(0.1))
                .told(OUT_OF_MEMORY)
                .as("critical")
                .inShort(gist)
                .during(500, 500)
                .toTry(remedy);
    }

    @Test
    void theFirstShortageThatIsNamedIsTheOneToMend() {
        calm(OutOfMemoryField.UNSTATED)
                .outOfMemory(501, OutOfMemoryField.THREADS)
                .outOfMemory(502, OutOfMemoryField.HEAP)
                .told(OUT_OF_MEMORY)
                .that("another thread", "a larger heap does not help")
                .measuring("Reports of the error: 3")
                .notToTry("-Xmx");
    }

    @Test
    void anErrorThatNoCollectionBearsOutIsDoubted() {
        calm(OutOfMemoryField.HEAP)
                .told(OUT_OF_MEMORY)
                .that("may be another process's error")
                .notToTry(RECORD_LEAKS);
    }

    @Test
    void itIsBelievedWhereNoFullCollectionNeedHaveRun() {
        calm(OutOfMemoryField.OVERHEAD_LIMIT)
                .told(OUT_OF_MEMORY)
                .that("took nearly all of the time")
                .toTry(RECORD_LEAKS);
        calm(OutOfMemoryField.HEAP)
                .at(499, young(0.01).because("GCLocker Initiated GC"))
                .told(OUT_OF_MEMORY)
                .that("ran out of heap")
                .toTry(RECORD_LEAKS);
        Scenario.of(Z, 1000)
                .at(400, remark(0.001))
                .outOfMemory(500, OutOfMemoryField.HEAP)
                .told(OUT_OF_MEMORY)
                .that("ran out of heap");
        Scenario.of(G1, 1000)
                .outOfMemory(500, OutOfMemoryField.HEAP)
                .told(OUT_OF_MEMORY)
                .that("ran out of heap");
    }

    @Test
    void aRunWithoutTheErrorHasPassedNothing() {
        calm(OutOfMemoryField.HEAP).within(0, 450).told(OUT_OF_MEMORY).as("not applicable");
    }

    @Test
    void theLimitOnDirectBuffersIsDoubledIfItIsKnown() {
        calm(OutOfMemoryField.DIRECT_BUFFERS)
                .flag("MaxDirectMemorySize", "64m")
                .told(OUT_OF_MEMORY)
                .toTry("-XX:MaxDirectMemorySize=128m");
        calm(OutOfMemoryField.DIRECT_BUFFERS)
                .withoutMaximum()
                .told(OUT_OF_MEMORY)
                .toTry("raise -XX:MaxDirectMemorySize.");
    }

    @Test
    void aRequestForNativeMemoryNamesItsLine() {
        calm(OutOfMemoryField.NATIVE)
                .with(run -> run.code().failure().set(List.of(new Frame("com.acme.Images.scale", 7))))
                .told(OUT_OF_MEMORY)
                .inShort("the system refused the application native memory at Images.scale:7")
                .toTry("Close what holds native memory");
    }
}
