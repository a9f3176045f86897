package dev.pauseline.app.window.controls;

import atlantafx.base.theme.Styles;
import dev.pauseline.app.chart.Hue;
import java.util.Locale;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.util.Duration;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** Makes the plain controls in the window's style. */
public final class Controls {
    private Controls() {}

    public static <N extends Node> N styled(N node, String... classes) {
        node.getStyleClass().addAll(classes);
        return node;
    }

    public static Label label(String text, String... classes) {
        return styled(new Label(text), classes);
    }

    /** A label that takes as many lines as it needs. */
    public static Label paragraph(String text, String... classes) {
        Label label = label(text, classes);
        label.setWrapText(true);
        label.setMinHeight(Region.USE_PREF_SIZE);
        return label;
    }

    /** Keeps a control from being shortened when its row is tight. */
    public static <R extends Region> R whole(R region) {
        region.setMinWidth(Region.USE_PREF_SIZE);
        return region;
    }

    public static FontIcon icon(Feather icon, String... classes) {
        return styled(new FontIcon(icon), classes);
    }

    public static Button button(String text, Feather icon, Runnable action) {
        return acting(whole(new Button(text, icon(icon))), action);
    }

    /** A button with only an icon. Its name is its tooltip, and what a screen reader says. */
    public static Button iconButton(String name, Feather icon, Runnable action) {
        Button button = styled(button("", icon, action), Styles.FLAT, "icon-only");
        button.setAccessibleText(name);
        button.setTooltip(tooltip(name));
        return button;
    }

    public static Hyperlink link(String text, Runnable action) {
        return acting(new Hyperlink(text), action);
    }

    private static <B extends ButtonBase> B acting(B button, Runnable action) {
        // File and phase names can hold underscores.
        button.setMnemonicParsing(false);
        button.setOnAction(event -> action.run());
        return button;
    }

    public static MenuItem menuItem(String text, Runnable action) {
        MenuItem item = new MenuItem(text);
        item.setMnemonicParsing(false);
        item.setOnAction(event -> action.run());
        return item;
    }

    public static Tooltip tooltip(String text) {
        Tooltip tooltip = new Tooltip(text);
        tooltip.setWrapText(true);
        tooltip.setMaxWidth(420);
        tooltip.setShowDelay(Duration.millis(400));
        tooltip.setShowDuration(Duration.seconds(30));
        return tooltip;
    }

    public static HBox row(Node... children) {
        return styled(new HBox(children), "row");
    }

    public static VBox column(Node... children) {
        return styled(new VBox(children), "column");
    }

    /** Adds a field to a form, after its name. */
    public static void addRow(GridPane form, String name, Node field) {
        Label label = whole(label(name));
        label.setLabelFor(field);
        GridPane.setHgrow(field, Priority.ALWAYS);
        form.addRow(form.getRowCount(), label, field);
    }

    public static Region spacer() {
        return growing(new Region());
    }

    /** Gives a node what is left of its row or column. */
    public static <N extends Node> N growing(N node) {
        HBox.setHgrow(node, Priority.ALWAYS);
        VBox.setVgrow(node, Priority.ALWAYS);
        return node;
    }

    public static ScrollPane scrolling(Node content) {
        ScrollPane pane = new ScrollPane(content);
        pane.setFitToWidth(true);
        pane.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
        return pane;
    }

    /** Hides a node and frees its place, or undoes that. */
    public static void setShown(Node node, boolean shown) {
        node.setVisible(shown);
        node.setManaged(shown);
    }

    public static Region swatch(Hue hue) {
        return filled(hue, "swatch");
    }

    /** A region in a chart colour that follows the theme. */
    public static Region filled(Hue hue, String styleClass) {
        Region region = styled(new Region(), styleClass);
        fill(region, hue);
        return region;
    }

    public static void fill(Region region, Hue hue) {
        region.setStyle("-fx-background-color: " + cssName(hue));
    }

    /** The name under which the window's root defines a chart colour. */
    public static String cssName(Hue hue) {
        return "-hue-" + hue.name().toLowerCase(Locale.ROOT);
    }

    /** Runs an action now, and whenever one of the values changes. */
    public static void watch(Runnable action, ObservableValue<?>... values) {
        for (ObservableValue<?> value : values) {
            value.addListener((observed, before, after) -> action.run());
        }
        action.run();
    }
}
