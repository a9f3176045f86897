package dev.pauseline.app.window.tabs;

import dev.pauseline.app.format.LogText;
import dev.pauseline.app.report.DumpReport;
import dev.pauseline.app.window.controls.Banner;
import dev.pauseline.app.window.controls.Controls;
import dev.pauseline.app.window.dump.DumpView;
import dev.pauseline.model.dumps.DumpMark;
import dev.pauseline.model.heapgraph.holders.HeapDump;
import dev.pauseline.model.text.Units;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Hyperlink;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** The heap dumps of a tab. They take the place of its runs while the user looks at them, and else have a link in the status bar. */
final class TabDumps {
    final Banner banner = new Banner(Feather.DATABASE, "plain");

    final Hyperlink link = Controls.link("", this::showLatest);

    private final SourceTab tab;
    private volatile List<HeapDump> dumps = List.of();
    private List<DumpReport> reports = List.of();
    private @Nullable DumpView shown;

    TabDumps(SourceTab tab) {
        this.tab = tab;
        link.setId("show-dump");
        link.setAccessibleText("Show the heap dump");
        link.setGraphic(Controls.icon(Feather.DATABASE));
        Controls.setShown(link, false);
    }

    /** Oldest first. For any thread. */
    List<HeapDump> all() {
        return dumps;
    }

    /** Empty while the runs are on show. */
    Optional<DumpView> shown() {
        return Optional.ofNullable(shown);
    }

    void set(List<HeapDump> latest) {
        dumps = List.copyOf(latest);
        reports = DumpReport.of(dumps);
        leave();
    }

    void showLatest() {
        show(reports.size() - 1);
    }

    private void show(int place) {
        List<Node> tools = new ArrayList<>();
        if (reports.size() > 1) {
            ComboBox<String> chooser = new ComboBox<>();
            chooser.setId("dump-chooser");
            chooser.setAccessibleText("The dump on show");
            IntStream.range(0, reports.size())
                    .forEach(i -> chooser.getItems()
                            .add((i + 1) + ":  "
                                    + LogText.oneLine(reports.get(i).name())));
            chooser.getSelectionModel().select(place);
            chooser.setOnAction(chosen -> show(chooser.getSelectionModel().getSelectedIndex()));
            tools.add(chooser);
        }
        if (!tab.runs().isEmpty()) {
            Button back = Controls.button("Back to the run", Feather.ARROW_LEFT, this::leave);
            back.setId("leave-dump");
            tools.add(back);
        }
        shown = new DumpView(reports.get(place), tab.settings.themeProperty(), tools);
        Controls.setShown(link, false);
        banner.hide();
        tab.fillMiddle();
    }

    void leave() {
        shown = null;
        banner.hide();
        Controls.setShown(link, !reports.isEmpty());
        if (!reports.isEmpty()) {
            DumpReport last = reports.get(reports.size() - 1);
            link.setText(reports.size() == 1 ? "Heap dump" : Units.count(reports.size(), "heap dump"));
            if (tab.runs().stream()
                    .flatMap(run -> DumpMark.allOf(run).stream())
                    .noneMatch(mark -> mark.dump().equals(last.dump()))) {
                banner.show(
                        LogText.oneLine(last.name() + " fits no run here by its time. " + last.verdict()),
                        Controls.whole(Controls.link("Show the dump", this::showLatest)));
            }
        }
        tab.fillMiddle();
    }
}
