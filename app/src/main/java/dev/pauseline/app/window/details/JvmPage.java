package dev.pauseline.app.window.details;

import dev.pauseline.app.format.JvmText;
import dev.pauseline.app.format.JvmText.Fact;
import dev.pauseline.app.window.chart.RunView;
import dev.pauseline.app.window.controls.Controls;
import dev.pauseline.app.window.controls.DataTable;
import dev.pauseline.model.Jvm;
import dev.pauseline.model.text.Secrets;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.SplitPane;

/** What the source says of the JVM: its facts on the left, its arguments and flags on the right. */
final class JvmPage implements DrawerPage {

    private final RunView view;
    private final DataTable<Fact> facts = new DataTable<>("Facts about the JVM", "");
    private final DataTable<String> arguments =
            new DataTable<>("JVM arguments and flags", "This source does not name the JVM's arguments.");
    private final SplitPane content = new SplitPane(facts, arguments);

    JvmPage(RunView view) {
        this.view = view;
        facts.setId("jvm-facts");
        facts.text("Fact", 150, Fact::name);
        facts.text("Value", 300, Fact::value);
        arguments.setId("jvm-arguments");
        arguments.text("Arguments and flags", 400, argument -> argument);
        arguments.setBeforeCopy(Secrets::maskArgument);
        facts.setBeforeCopy(Fact::masked);
    }

    @Override
    public Node content() {
        return content;
    }

    @Override
    public List<Node> tools() {
        return List.of(Controls.label("Copying masks what may be secret", "muted"));
    }

    @Override
    public void focus() {
        facts.requestFocus();
    }

    @Override
    public void refresh() {
        facts.setRows(JvmText.facts(view.timeline()));
        arguments.setRows(argumentsOf(view.timeline().jvm()));
    }

    /** The arguments as given, then the flags that they do not already show. */
    private static List<String> argumentsOf(Jvm jvm) {
        List<String> rows = new ArrayList<>(jvm.arguments());
        jvm.flags().forEach((name, value) -> {
            String flag = Jvm.flagArgument(name, value);
            if (!rows.contains(flag)) {
                rows.add(flag);
            }
        });
        return rows;
    }
}
