package dev.pauseline.app.window.chart;

import dev.pauseline.app.window.background.Latest;
import dev.pauseline.app.window.controls.Controls;
import dev.pauseline.app.window.controls.Remedies;
import dev.pauseline.model.diagnosis.Diagnosis;
import dev.pauseline.model.diagnosis.remsets.RemsetAnswer;
import dev.pauseline.model.stats.RunStatistics;
import java.util.Optional;
import javafx.geometry.Bounds;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.stage.Popup;
import javafx.stage.PopupWindow;

/** The answer on remembered sets for the visible range, in one line of their lane. The rest opens on a click. */
final class RemsetLine extends HBox {
    private static final int DETAIL_WIDTH = 480;

    private final RunView view;
    private final Label headline = Controls.label("");
    private final Hyperlink more = Controls.whole(Controls.link("", this::openDetail));
    private final Latest<Optional<RemsetAnswer>> latest = new Latest<>(this::show);
    private Optional<RemsetAnswer> answer = Optional.empty();

    RemsetLine(RunView view) {
        this.view = view;
        getStyleClass().add("lane-answer");

        more.setId("remset-more");
        getChildren().addAll(headline, more);
        latest.onFailure(() -> show(Optional.empty()));
        // A run that grows or is told something gets a new diagnosis.
        Controls.watch(this::refresh, view.diagnosisProperty(), view.restingRangeProperty(), sceneProperty());
    }

    private void refresh() {
        Optional<Diagnosis> ofRun = view.diagnosisProperty().get();
        Controls.setShown(this, ofRun.flatMap(Diagnosis::remsets).isPresent());
        if (isVisible() && getScene() != null) {
            RunStatistics range = new RunStatistics(view.timeline(), view.range());
            boolean zoomed = view.isZoomed();
            latest.compute(() -> (zoomed ? Diagnosis.of(range) : ofRun.orElseThrow()).remsets());
        }
    }

    private void show(Optional<RemsetAnswer> shown) {
        answer = shown;
        headline.setText(shown.map(RemsetAnswer::headline).orElse("The visible range tells nothing of them."));
        more.setText(shown.filter(told -> !told.remedies().isEmpty()).isPresent() ? "What to do" : "More");
        more.setVisible(shown.filter(
                        told -> !told.reasons().isEmpty() || !told.remedies().isEmpty())
                .isPresent());
    }

    private void openDetail() {
        answer.ifPresent(told -> {
            VBox detail = Controls.styled(
                    new VBox(Controls.paragraph(told.headline(), "lane-answer-title")), "lane-answer-detail");
            told.reasons().forEach(reason -> detail.getChildren().add(Controls.paragraph(reason)));
            if (!told.remedies().isEmpty()) {
                detail.getChildren().add(Controls.label("What to do", "lane-answer-title"));
            }
            detail.getChildren().addAll(Remedies.of(told.remedies()));
            detail.setPrefWidth(DETAIL_WIDTH);
            detail.setId("remset-detail");
            detail.getStylesheets().add(LaneCard.STYLE_SHEET);
            Popup popup = new Popup();
            popup.getContent().add(detail);
            popup.setAutoHide(true);
            // Above the lane, so that the chart which it explains stays in view.
            popup.setAnchorLocation(PopupWindow.AnchorLocation.CONTENT_BOTTOM_RIGHT);
            Bounds link = more.localToScreen(more.getLayoutBounds());
            popup.show(more, link.getMaxX(), link.getMinY() - 2);
        });
    }
}
