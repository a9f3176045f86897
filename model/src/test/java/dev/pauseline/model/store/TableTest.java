package dev.pauseline.model.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class TableTest {
    @Test
    void aViewIsUntouchedByLaterRowsAndColumns() {
        TableBuilder<String> builder = new TableBuilder<>(2);
        builder.addRow();
        builder.set(0, 7);
        Table<String> early = builder.view();

        builder.addRow();
        builder.set(1, 9);
        builder.label("late");

        assertThat(early.size()).isEqualTo(1);
        assertThat(early.has(1)).isFalse();
        assertThat(builder.view().get(1, 0)).isNaN();
        assertThat(builder.view().label(0)).isNull();
        assertThat(builder.view().label(1)).isEqualTo("late");
    }

    @Test
    void agreesWithAListThroughAnyMixOfAppendsAndDrops() {
        Random random = new Random(1);
        TableBuilder<Void> builder = new TableBuilder<>(1);
        List<Double> all = new ArrayList<>();
        int first = 0;
        for (int round = 0; round < 60; round++) {
            // Whole chunks now and then, so that drops and views fall on their edges.
            int added = round % 3 == 0 ? Table.CHUNK_ROWS - all.size() % Table.CHUNK_ROWS : random.nextInt(2500);
            for (int i = 0; i < added; i++) {
                all.add((double) random.nextInt(1000));
                builder.addRow();
                builder.set(0, all.get(all.size() - 1));
            }
            first = round % 6 == 0 ? all.size() : first + random.nextInt(all.size() - first + 1) / 2;
            builder.dropBefore(first);

            Table<Void> table = builder.view();
            List<Double> kept = all.subList(first, all.size());
            assertThat(table.copy(0, 0, table.size())).containsExactly(kept.toArray(new Double[0]));
            assertThat(table.sum(0, 0, table.size()))
                    .isEqualTo(kept.stream().mapToDouble(x -> x).sum());
            assertThat(table.highest(0, 0, table.size()))
                    .isEqualTo(kept.indexOf(kept.stream().max(Double::compare).orElse(-1.0)));
            assertThat(table.rowOf(first - 1L)).isEqualTo(-1);
            assertThat(table.idOf(0)).isEqualTo(first);
        }
    }
}
