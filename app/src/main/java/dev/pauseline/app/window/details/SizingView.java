package dev.pauseline.app.window.details;

import dev.pauseline.app.report.RunDigest;
import dev.pauseline.app.report.SizingText;
import dev.pauseline.app.window.background.Latest;
import dev.pauseline.app.window.chart.RunView;
import dev.pauseline.app.window.controls.Controls;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.diagnosis.Diagnosis;
import dev.pauseline.model.diagnosis.sizing.HeapTrial;
import dev.pauseline.model.diagnosis.sizing.Sizing;
import dev.pauseline.model.stats.RunStatistics;
import dev.pauseline.model.text.Units;
import java.util.Optional;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** How much heap the run needs, and a field in which to try another size. It lasts while a run grows. */
final class SizingView extends VBox {
    private final RunView view;
    private final Label headline = Controls.paragraph("", "strong");
    private final FlowPane figures = new FlowPane(22, 4);
    private final Label explanation = Controls.paragraph("", "muted");
    private final TextField size = new TextField();
    private final Label outcome = Controls.paragraph("");
    private final Latest<String> trials = new Latest<>(outcome::setText);

    SizingView(RunView view) {
        this.view = view;
        getStyleClass().add("column");
        size.setId("try-heap");
        size.setPromptText("4g");
        size.setAccessibleText("Another heap size");
        size.setPrefColumnCount(6);
        outcome.setId("heap-trial");
        HBox trial = Controls.row(Controls.whole(Controls.label("Try a heap of")), Controls.whole(size), outcome);
        getChildren().addAll(headline, figures, trial, explanation);
        Controls.watch(() -> sizing().ifPresent(this::show), view.diagnosisProperty());
        Controls.watch(() -> sizing().ifPresent(this::tryOut), view.diagnosisProperty(), size.textProperty());
    }

    private Optional<Sizing> sizing() {
        return view.diagnosisProperty().get().flatMap(Diagnosis::sizing);
    }

    private void show(Sizing sizing) {
        headline.setText(SizingText.headline(sizing));
        explanation.setText(SizingText.explanation(sizing));
        figures.getChildren().clear();
        for (RunDigest.Figure figure : SizingText.figures(sizing)) {
            String caption = figure.label() + (figure.detail().isEmpty() ? "" : " (" + figure.detail() + ")");
            figures.getChildren()
                    .add(new VBox(Controls.label(caption, "caption"), Controls.label(figure.value(), "strong")));
        }
    }

    private void tryOut(Sizing sizing) {
        String typed = size.getText();
        double bytes = Units.parseBytes(typed);
        Timeline timeline = view.timeline();
        trials.compute(() -> {
            if (!(bytes >= 1 << 20)) {
                return typed.isBlank() ? "" : "Type a size such as 512m or 4g.";
            }
            return SizingText.trial(HeapTrial.of(new RunStatistics(timeline, timeline.span()), sizing.need(), bytes));
        });
    }
}
