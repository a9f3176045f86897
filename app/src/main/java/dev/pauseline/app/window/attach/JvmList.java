package dev.pauseline.app.window.attach;

import dev.pauseline.app.format.LogText;
import dev.pauseline.app.format.TimeFormat;
import dev.pauseline.app.window.background.Background;
import dev.pauseline.app.window.controls.Controls;
import dev.pauseline.parsers.live.finding.LocalJvm;
import dev.pauseline.parsers.live.reaching.Target;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.animation.PauseTransition;
import javafx.beans.value.ObservableValue;
import javafx.scene.Scene;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.OverrunStyle;
import javafx.scene.layout.VBox;
import javafx.stage.Window;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;

/** The JVMs on this machine, kept current for as long as the list is on the screen. */
final class JvmList extends VBox {
    private static final Duration REFRESH = Duration.seconds(2);

    private final Consumer<Target> chosen;
    private final PauseTransition pause = new PauseTransition(REFRESH);
    private final ObservableValue<Boolean> showing = sceneProperty()
            .flatMap(Scene::windowProperty)
            .flatMap(Window::showingProperty)
            .orElse(false);
    private @Nullable List<LocalJvm> shown;
    private final List<Hyperlink> links = new ArrayList<>();
    private List<String> words = List.of();

    JvmList(Consumer<Target> chosen) {
        this.chosen = chosen;
        Controls.styled(this, "column");
        getChildren().add(Controls.label("Looking for JVMs…", "muted"));
        pause.setOnFinished(event -> refresh());
        Controls.watch(this::refresh, showing);
    }

    /** Lists only the JVMs whose rows hold all of these words, in any case. */
    void search(String typed) {
        words = List.of(typed.strip().toLowerCase(Locale.ROOT).split("\\s+"));
        fill();
    }

    /** One for each JVM that is listed. */
    List<Hyperlink> links() {
        return links;
    }

    private void refresh() {
        if (showing.getValue()) {
            Background.run(LocalJvm::list, this::show, Background::unexpected);
        }
    }

    private void show(List<LocalJvm> jvms) {
        pause.playFromStart();
        // A row that moved just as it is clicked would attach to the wrong JVM.
        if (jvms.equals(shown) || (shown != null && !shown.isEmpty() && isHover())) {
            return;
        }
        shown = jvms;
        fill();
    }

    private void fill() {
        if (shown == null) {
            return;
        }
        String focused = isFocusWithin() ? getScene().getFocusOwner().getId() : null;
        links.clear();
        getChildren().clear();
        shown.stream().filter(this::matches).forEach(this::addRow);
        if (focused != null) {
            // If its JVM has gone, the keyboard must not land on another, where a key press would attach.
            Objects.requireNonNullElse(lookup("#" + focused), this).requestFocus();
        }
        if (links.isEmpty()) {
            getChildren()
                    .add(Controls.label(
                            shown.isEmpty() ? "None of your JVMs is running on this machine." : "No JVM matches.",
                            "muted"));
        }
    }

    private boolean matches(LocalJvm jvm) {
        String all = String.join(" ", name(jvm), facts(jvm), String.join(" ", jvm.traits()));
        return words.stream().allMatch(all.toLowerCase(Locale.ROOT)::contains);
    }

    private void addRow(LocalJvm jvm) {
        Target target = new Target.Local(jvm.pid());
        Hyperlink link = Controls.link(name(jvm), () -> chosen.accept(target));
        link.setId("attach-" + jvm.pid());
        link.setTextOverrun(OverrunStyle.LEADING_ELLIPSIS);
        link.setTooltip(Controls.tooltip("Attach to " + name(jvm) + ", " + target.name()));
        links.add(link);
        String traits = LogText.oneLine(Stream.concat(
                        jvm.started().map(at -> "Started " + TimeFormat.local(at)).stream(), jvm.traits().stream())
                .collect(Collectors.joining(" · ")));
        Label caption = Controls.label(traits, "caption");
        caption.setTooltip(Controls.tooltip(traits));
        getChildren().add(new VBox(Controls.row(link, Controls.whole(Controls.label(facts(jvm), "muted"))), caption));
    }

    private static String name(LocalJvm jvm) {
        return jvm.mainClass().isEmpty() ? "java" : jvm.mainClass();
    }

    private static String facts(LocalJvm jvm) {
        return new Target.Local(jvm.pid()).name()
                + (jvm.version().isEmpty() ? "" : " · JDK " + jvm.version())
                + (jvm.contained() ? " · in a container" : "");
    }
}
