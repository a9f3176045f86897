package dev.pauseline.app.window.details;

import dev.pauseline.app.format.LogText;
import dev.pauseline.app.window.controls.Controls;
import dev.pauseline.app.window.controls.DataTable;
import dev.pauseline.app.window.controls.Dialogs;
import dev.pauseline.model.stats.ClassHistogram;
import dev.pauseline.model.stats.Quantity;
import dev.pauseline.model.text.Units;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.stage.Modality;
import javafx.stage.Stage;
import javafx.stage.Window;

/** A class histogram, with the growth since the one before. */
public final class HistogramDialog {
    private static final double WIDTH = 840;
    private static final double NUMBER_WIDTH = 110;

    private record Line(ClassHistogram.Row now, ClassHistogram.Row before) {
        double growth() {
            return (double) (now.bytes() - before.bytes());
        }

        double moreObjects() {
            return (double) (now.objects() - before.objects());
        }
    }

    private HistogramDialog() {}

    public static void show(Window owner, String jvm, ClassHistogram histogram, Optional<ClassHistogram> previous) {
        DataTable<Line> table = new DataTable<>("Classes", "No objects");
        table.setId("histogram");
        table.text("Class", 340, line -> LogText.oneLine(line.now().type()), line -> null);
        if (previous.isPresent()) {
            table.number("Growth", Line::growth, line -> signed(line.growth(), Quantity.BYTES), NUMBER_WIDTH);
            table.number(
                    "New objects", Line::moreObjects, line -> signed(line.moreObjects(), Quantity.COUNT), NUMBER_WIDTH);
        }
        table.number(
                "Size",
                line -> (double) line.now().bytes(),
                line -> Units.bytes((double) line.now().bytes()),
                NUMBER_WIDTH);
        table.number(
                "Objects",
                line -> (double) line.now().objects(),
                line -> Units.count(line.now().objects()),
                NUMBER_WIDTH);
        table.setRows(lines(histogram, previous.map(ClassHistogram::rows).orElse(List.of())));
        table.setPrefHeight(380);
        Dialog<ButtonType> dialog = Dialogs.of(
                owner,
                "Class histogram",
                Controls.column(
                        Controls.label("Live objects of " + jvm, "heading"),
                        Controls.paragraph(sentence(histogram, previous)),
                        Controls.growing(table)),
                ButtonType.CLOSE);
        dialog.getDialogPane().setMinWidth(WIDTH);
        dialog.setResizable(true);
        // GTK can open a resizable dialog at its own default size of 200 by 200.
        Stage stage = (Stage) dialog.getDialogPane().getScene().getWindow();
        stage.setMinWidth(WIDTH);
        stage.setMinHeight(570);
        dialog.initModality(Modality.NONE);
        dialog.show();
    }

    /** The most growth first, which without an earlier histogram is the most bytes. A class that has gone is listed too. */
    private static List<Line> lines(ClassHistogram histogram, List<ClassHistogram.Row> earlier) {
        Map<String, Line> lines = new LinkedHashMap<>();
        histogram.rows().forEach(row -> lines.put(row.type(), new Line(row, none(row))));
        earlier.forEach(
                row -> lines.merge(row.type(), new Line(none(row), row), (now, before) -> new Line(now.now(), row)));
        return lines.values().stream()
                .sorted(Comparator.comparingDouble(Line::growth).reversed())
                .toList();
    }

    private static ClassHistogram.Row none(ClassHistogram.Row like) {
        return new ClassHistogram.Row(like.type(), 0, 0);
    }

    private static String sentence(ClassHistogram histogram, Optional<ClassHistogram> previous) {
        return Units.bytes((double) histogram.bytes()) + " in " + Units.count(histogram.objects(), "object") + ". "
                + previous.map(before -> "That is " + Units.bytes((double) Math.abs(histogram.bytes() - before.bytes()))
                                + (histogram.bytes() < before.bytes() ? " less" : " more") + " than "
                                + Units.duration(histogram.time() - before.time())
                                + " before.")
                        .orElse("Take another in a few minutes to see which classes grow.");
    }

    private static String signed(double change, Quantity quantity) {
        return change == 0 ? Units.ABSENT : (change > 0 ? "+" : "") + quantity.format(change);
    }
}
