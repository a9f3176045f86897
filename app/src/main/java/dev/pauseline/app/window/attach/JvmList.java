package dev.pauseline.app.window.attach;

import dev.pauseline.app.format.LogText;
import dev.pauseline.app.format.TimeFormat;
import dev.pauseline.app.window.background.Background;
import dev.pauseline.app.window.controls.Controls;
import dev.pauseline.parsers.live.finding.LocalJvm;
import dev.pauseline.parsers.live.reaching.Target;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.animation.PauseTransition;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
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
    private Consumer<Optional<Node>> whenListed = link -> {};

    JvmList(Consumer<Target> chosen) {
        this.chosen = chosen;
        Controls.styled(this, "column");
        getChildren().add(Controls.label("Looking for JVMs…", "muted"));
        pause.setOnFinished(event -> refresh());
        Controls.watch(this::refresh, showing);
    }

    /** Gives the first JVM's link, if there is one, once the list has been read. */
    void whenListed(Consumer<Optional<Node>> action) {
        whenListed = action;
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
        boolean first = shown == null;
        shown = jvms;
        String focused = isFocusWithin() ? getScene().getFocusOwner().getId() : null;
        getChildren().setAll(jvms.stream().map(this::row).toList());
        if (first) {
            whenListed.accept(Optional.ofNullable(lookup(".hyperlink")));
        } else if (focused != null) {
            // If its JVM has gone, the keyboard must not land on another, where a key press would attach.
            Objects.requireNonNullElse(lookup("#" + focused), this).requestFocus();
        }
        if (jvms.isEmpty()) {
            getChildren().add(Controls.label("None of your JVMs is running on this machine.", "muted"));
        }
    }

    private Node row(LocalJvm jvm) {
        Target target = new Target.Local(jvm.pid());
        String name = jvm.mainClass().isEmpty() ? "java" : jvm.mainClass();
        Hyperlink link = Controls.link(name, () -> chosen.accept(target));
        link.setId("attach-" + jvm.pid());
        link.setTextOverrun(OverrunStyle.LEADING_ELLIPSIS);
        link.setTooltip(Controls.tooltip("Attach to " + name + ", " + target.name()));
        String facts = target.name()
                + (jvm.version().isEmpty() ? "" : " · JDK " + jvm.version())
                + (jvm.contained() ? " · in a container" : "");
        String traits = LogText.oneLine(Stream.concat(
                        jvm.started().map(at -> "Started " + TimeFormat.local(at)).stream(), jvm.traits().stream())
                .collect(Collectors.joining(" · ")));
        Label caption = Controls.label(traits, "caption");
        caption.setTooltip(Controls.tooltip(traits));
        return new VBox(Controls.row(link, Controls.whole(Controls.label(facts, "muted"))), caption);
    }
}
