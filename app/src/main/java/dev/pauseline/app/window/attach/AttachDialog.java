package dev.pauseline.app.window.attach;

import atlantafx.base.theme.Styles;
import dev.pauseline.app.window.controls.Controls;
import dev.pauseline.app.window.controls.Dialogs;
import dev.pauseline.parsers.live.reaching.Target;
import dev.pauseline.parsers.spi.RefusedInputException;
import java.util.List;
import java.util.function.BiConsumer;
import javafx.application.Platform;
import javafx.event.ActionEvent;
import javafx.scene.Node;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Dialog;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.PasswordField;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.Separator;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.GridPane;
import javafx.stage.Window;

/** Asks for a local JVM, or for the address and login of a remote one. It remembers nothing. */
final class AttachDialog {
    private static final ButtonType CONNECT = new ButtonType("Connect", ButtonBar.ButtonData.OK_DONE);
    private static final double LIST_HEIGHT = 160;

    private final BiConsumer<Target, Boolean> attach;
    private final CheckBox log = new CheckBox("Take exact pauses, where that is safe for the JVM");
    private final TextField search = new TextField();
    private final TextField address = new TextField();
    private final TextField user = new TextField();
    private final PasswordField password = new PasswordField();
    private final CheckBox tls = new CheckBox("Use TLS");
    private final Label problem = Controls.paragraph("", Styles.DANGER);
    private final JvmList jvms = new JvmList(this::choose);
    private final Dialog<ButtonType> dialog;

    /** @param attach gets the JVM, and whether to add a log to it */
    AttachDialog(Window owner, BiConsumer<Target, Boolean> attach) {
        this.attach = attach;
        log.setSelected(true);
        log.setId("attach-with-log");
        setUpSearch();
        jvms.setId("attach-jvms");
        problem.setId("attach-problem");
        Controls.setShown(problem, false);
        ScrollPane local = Controls.scrolling(jvms);
        local.setPrefViewportHeight(LIST_HEIGHT);
        Node content = Controls.column(
                Controls.label("On this machine", "section-title"),
                search,
                local,
                new Label(),
                Controls.label("Through a JMX port", "section-title"),
                form(),
                new Separator(),
                log,
                problem);
        dialog = Dialogs.of(owner, "Attach to a JVM", content, CONNECT, ButtonType.CANCEL);
        Node connect = dialog.getDialogPane().lookupButton(CONNECT);
        connect.disableProperty().bind(address.textProperty().isEmpty());
        connect.addEventFilter(ActionEvent.ACTION, event -> {
            event.consume();
            connect();
        });
    }

    /** Starts in the search. */
    void show() {
        dialog.show();
        Platform.runLater(search::requestFocus);
    }

    /** Enter attaches to the only match, and Down goes into the list. */
    private void setUpSearch() {
        search.setId("attach-search");
        search.setPromptText("Search by name, pid or JDK");
        search.setAccessibleText("Search the JVMs on this machine");
        search.textProperty().addListener((observed, before, typed) -> jvms.search(typed));
        search.addEventFilter(KeyEvent.KEY_PRESSED, key -> {
            if (key.getCode() == KeyCode.ENTER || key.getCode() == KeyCode.DOWN) {
                key.consume();
                List<Hyperlink> matches = jvms.links();
                if (key.getCode() == KeyCode.ENTER && matches.size() == 1) {
                    matches.get(0).fire();
                } else if (!matches.isEmpty()) {
                    matches.get(0).requestFocus();
                }
            }
        });
    }

    /** Starts in the form. */
    void showRemote() {
        dialog.show();
        Platform.runLater((user.getText().isEmpty() ? address : password)::requestFocus);
    }

    /** Shows the dialog as it was filled in for an attempt that failed, but for the password. */
    void retry(Target.Remote failed, boolean withLog, String reason) {
        log.setSelected(withLog);
        address.setText(failed.address());
        Target.Login login = failed.login();
        user.setText(login == null ? "" : login.user());
        tls.setSelected(failed.tls());
        problem.setText(reason);
        Controls.setShown(problem, true);
        showRemote();
    }

    private Node form() {
        address.setId("attach-address");
        address.setPromptText("host:port or JMX URL");
        user.setPromptText("if the JVM asks for one");
        password.setPromptText("never stored");
        GridPane form = new GridPane(12, 8);
        Controls.addRow(form, "Address", address);
        Controls.addRow(form, "User", user);
        Controls.addRow(form, "Password", password);
        form.add(tls, 1, form.getRowCount());
        return form;
    }

    private void connect() {
        try {
            Target target = Target.parse(address.getText());
            String name = user.getText().strip();
            Target.Login login = name.isEmpty() ? null : new Target.Login(name, password.getText());
            choose(target instanceof Target.Remote remote ? remote.secured(login, tls.isSelected()) : target);
        } catch (RefusedInputException e) {
            problem.setText(e.getMessage());
            Controls.setShown(problem, true);
            dialog.getDialogPane().getScene().getWindow().sizeToScene();
        }
    }

    private void choose(Target target) {
        password.clear();
        dialog.close();
        attach.accept(target, log.isSelected());
    }
}
