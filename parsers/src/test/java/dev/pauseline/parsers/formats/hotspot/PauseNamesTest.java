package dev.pauseline.parsers.formats.hotspot;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pauseline.model.EventKind;
import dev.pauseline.model.EventType;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PauseNamesTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Pause Full (System.gc()) | FULL | Pause Full | System.gc() | []
            Pause Initial Mark | INITIAL_MARK | Pause Initial Mark | '' | []
            Pause Initial Mark (G1 Evacuation Pause) | YOUNG | Pause Initial Mark | G1 Evacuation Pause | [STARTS_CYCLE]
            Pause Mixed (G1 Evacuation Pause) | MIXED | Pause Mixed | G1 Evacuation Pause | []
            Pause Young (Prepare Mixed) (GCLocker Initiated GC) | YOUNG | Pause Young (Prepare Mixed) | GCLocker Initiated GC | []
            Pause Young (Mixed) (X) (Evacuation Failure: Allocation / Pinned) | MIXED | Pause Young (Mixed) | X | [EVACUATION_FAILURE, PINNED]
            Pause Degenerated GC (Young) (Roots) | DEGENERATED | Pause Degenerated GC (Young) (Roots) | '' | []
            Pause Mark Start (Major) | INITIAL_MARK | Pause Mark Start (Major) | '' | []
            GC pause (X) (young) (to-space exhausted) | YOUNG | GC pause (young) | X | [EVACUATION_FAILURE]
            """)
    void takesATitleApart(String title, EventKind kind, String name, String cause, String flags) {
        EventType type = new PauseNames().typeOf(title);

        assertThat(type.kind()).isEqualTo(kind);
        assertThat(type.name()).isEqualTo(name);
        assertThat(type.cause()).isEqualTo(cause);
        assertThat(type.flags()).hasToString(flags);
    }
}
