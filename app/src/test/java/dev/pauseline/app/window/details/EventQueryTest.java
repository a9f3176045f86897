package dev.pauseline.app.window.details;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pauseline.model.TimeRange;
import dev.pauseline.model.Timeline;
import dev.pauseline.parsers.GcLogs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EventQueryTest {
    private static final String LOG = """
            [0.010s][info][gc] Using G1
            [1.000s][info][gc] GC(0) Pause Young (Normal) (G1 Evacuation Pause) 30M->10M(64M) 5.000ms
            [2.000s][info][gc] GC(1) Pause Full (System.gc()) 50M->8M(64M) 120.000ms
            [3.000s][info][gc] GC(2) Pause Young (Mixed) (G1 Evacuation Pause) 40M->9M(64M) 5.000ms
            [4.000s][info][gc] GC(3) Pause Young (Normal) (G1 Humongous Allocation) 20M->9M(64M) 40.000ms
            """;

    private Timeline run;

    @BeforeEach
    void read(@TempDir Path folder) throws IOException {
        run = GcLogs.read(Files.writeString(folder.resolve("gc.log"), LOG)).get(0);
    }

    private int[] filtered(String filter) {
        return new EventQuery(run, false, run.span(), filter, EventColumn.START, false).rows();
    }

    private int[] sorted(EventColumn column, boolean descending) {
        return new EventQuery(run, false, run.span(), "", column, descending).rows();
    }

    @Test
    void listsThePausesThatTouchTheRange() {
        assertThat(new EventQuery(run, false, new TimeRange(1.95, 3.5), "", EventColumn.START, false).rows())
                .containsExactly(1, 2);
    }

    @Test
    void everyTermMustHold() {
        assertThat(filtered("YOUNG")).containsExactly(0, 2, 3);
        assertThat(filtered("young -humongous")).containsExactly(0, 2);
        assertThat(filtered("system.gc()")).containsExactly(1);
        assertThat(filtered("> 10 ms <0.1s")).containsExactly(3);
        assertThat(filtered(">100 system")).containsExactly(1);
        assertThat(filtered("GC(2)")).containsExactly(2);
        assertThat(filtered("remark")).isEmpty();
    }

    @Test
    void aLimitThatIsHalfTypedHidesNothing() {
        assertThat(filtered(">")).containsExactly(0, 1, 2, 3);
    }

    @Test
    void equalValuesStayInOrderOfTime() {
        assertThat(sorted(EventColumn.DURATION, true)).containsExactly(1, 3, 0, 2);
        assertThat(sorted(EventColumn.BEFORE, false)).containsExactly(3, 0, 2, 1);
        assertThat(sorted(EventColumn.NAME, false)).containsExactly(1, 2, 0, 3);
        assertThat(sorted(EventColumn.START, true)).containsExactly(3, 2, 1, 0);
    }
}
