package dev.pauseline.parsers.pieces;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pauseline.parsers.spi.Line;
import org.junit.jupiter.api.Test;

/** An application can print any number of empty lines, and each takes room in a batch. */
class LineBatchTest {
    private static final int BYTES = 1 << 16;

    /** Its start, its number, a flag and a reference to its stamp. */
    private static final int ARRAY_BYTES_OF_A_LINE = 4 + 8 + 1 + 4;

    private static LineBatch fullOfEmptyLines(int bytes) {
        LineBatch batch = new LineBatch(bytes);
        Line line = new Line();
        while (batch.bytes() < bytes) {
            line.reset(new byte[0], 0, 0, batch.size() + 1);
            batch.add(line, "");
        }
        return batch;
    }

    @Test
    void emptyLinesTakeNoMoreRoomThanABatchHas() {
        assertThat(fullOfEmptyLines(BYTES).size() * ARRAY_BYTES_OF_A_LINE).isLessThan(BYTES);
    }

    @Test
    void aLeadInOfEmptyLinesIsNoLongerThanAskedFor() {
        LineBatch leadIn = new LineBatch(BYTES);

        leadIn.addEndOf(fullOfEmptyLines(10 * BYTES), BYTES);

        assertThat(leadIn.bytes()).isEqualTo(BYTES);
    }
}
