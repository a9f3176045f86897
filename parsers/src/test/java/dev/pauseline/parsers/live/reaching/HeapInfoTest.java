package dev.pauseline.parsers.live.reaching;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The texts are from real JVMs, without their addresses. */
class HeapInfoTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        garbage-first heap   total 49152K, used 46970K                                | 46970 | 49152
        garbage-first heap   total reserved 65536K, committed 49152K, used 48037K     | 48037 | 49152
        ZHeap           used 2M, capacity 32M, max capacity 64M                       | 2048  | 32768
        65536K max, 65536K soft max, 49152K committed, 46562K used                    | 46562 | 49152
        Allocation space:  space 64000K,   25% used                                   | 16000 | 64000
        """)
    void readsAHeapOfOnePiece(String text, long usedKb, long committedKb) {
        assertThat(HeapInfo.of(text)).contains(new HeapInfo(usedKb << 10, committedKb << 10, 0));
    }

    @Test
    void emptySurvivorSpacesAreNoRoom() {
        String text = """
             PSYoungGen      total 14336K, used 11450K
              eden space 12288K, 93% used
              from space 2048K, 0% used
              to   space 2048K, 0% used
             ParOldGen       total 32768K, used 32301K
              object space 32768K, 98% used
             Metaspace       used 2733K, capacity 4486K, committed 4864K, reserved 1056768K
              class space    used 281K, capacity 386K, committed 512K, reserved 1048576K
            """;

        assertThat(HeapInfo.of(text)).contains(new HeapInfo((11450 + 32301) << 10, (14336 + 32768) << 10, 4096 << 10));
        assertThat(HeapInfo.committedMetaspace(text)).hasValue(4864 << 10);
    }
}
