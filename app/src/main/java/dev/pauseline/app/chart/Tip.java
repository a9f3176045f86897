package dev.pauseline.app.chart;

import dev.pauseline.model.stats.Quantity;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** What a tooltip says about a mark. */
public final class Tip {
    public record Row(Optional<Hue> hue, String label, String value) {}

    private final String title;
    private final String subtitle;
    private final List<Row> rows = new ArrayList<>();

    public Tip(String title, String subtitle) {
        this.title = title;
        this.subtitle = subtitle;
    }

    /** An absent value adds no row. */
    public Tip add(String label, Quantity quantity, double value) {
        return Double.isNaN(value) ? this : add(label, quantity.format(value));
    }

    public Tip add(Series series, Quantity quantity, double value) {
        if (!Double.isNaN(value)) {
            rows.add(new Row(Optional.of(series.hue()), series.name(), quantity.format(value)));
        }
        return this;
    }

    public Tip add(String label, String value) {
        if (!value.isEmpty()) {
            rows.add(new Row(Optional.empty(), label, value));
        }
        return this;
    }

    public String title() {
        return title;
    }

    public String subtitle() {
        return subtitle;
    }

    public List<Row> rows() {
        return List.copyOf(rows);
    }
}
