package dev.pauseline.app.window.tabs;

import atlantafx.base.theme.Styles;
import dev.pauseline.app.window.background.Background;
import dev.pauseline.app.window.controls.Banner;
import dev.pauseline.app.window.controls.Controls;
import dev.pauseline.app.window.export.Saving;
import dev.pauseline.model.heapgraph.holders.HeapDump;
import dev.pauseline.parsers.live.HeapInspector;
import dev.pauseline.parsers.read.Input;
import java.nio.file.Files;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.control.Button;
import javafx.scene.control.Hyperlink;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** Reads the dumps that are taken of a tab's JVM. A private one is deleted with the tab or the program, unless the user keeps it. */
final class LiveDumps {
    private final SourceTab tab;
    private final Banner banner = new Banner(Feather.LOCK, "plain");
    private @Nullable BackgroundRead reading;
    private Runnable deleteLatest = () -> {};
    private boolean disposed;

    LiveDumps(SourceTab tab, DumpTaker taker) {
        this.tab = tab;
        tab.bars.getChildren().add(banner);
        taker.setOnTaken(this::read);
        tab.run.addListener((observed, before, pane) -> {
            if (pane != null) {
                Button find = Controls.styled(
                        Controls.button("Find what holds it", Feather.SEARCH, taker::dumpPrivately), Styles.ACCENT);
                find.setId("find-holder");
                pane.offerOnLeak(find, taker.isReady());
            }
        });
    }

    private void read(DumpTaker.Taken dump) {
        stop();
        dump.discard().ifPresent(discard -> deleteLatest = () -> Background.cleanUp(discard));
        if (disposed) {
            stop();
            return;
        }
        Hyperlink cancel = Controls.whole(Controls.link("Cancel", () -> {
            stopReading();
            offerToKeep(dump, "");
        }));
        banner.showForGood("Reading the dump…", cancel);
        reading = new BackgroundRead(new BackgroundRead.Observer() {
            @Override
            public void progressed(double fraction) {
                tab.status.setProgress(fraction > 0 ? fraction : 0);
            }

            @Override
            public void read(Input input) {
                stopReading();
                // The earlier ones are only compared with, and would fill our heap.
                tab.setDumps(Stream.concat(tab.dumps().stream().map(HeapDump::withoutObjects), input.dumps().stream())
                        .toList());
                tab.heapDumps.showLatest();
                offerToKeep(dump, "");
            }

            @Override
            public void failed(Throwable failure) {
                stopReading();
                offerToKeep(dump, WorkTab.explain(failure) + " ");
            }
        });
        reading.start(List.of(dump.file()), null);
    }

    private void offerToKeep(DumpTaker.Taken dump, String problem) {
        if (dump.discard().isEmpty()) {
            banner.show(problem + "The dump is " + dump.file() + ".");
            return;
        }
        Hyperlink keep = Controls.whole(Controls.link("Keep it…", () -> keep(dump)));
        Hyperlink delete = Controls.whole(Controls.link("Delete it now", this::stop));
        delete.setId("delete-dump");
        banner.showForGood(
                problem
                        + "The dump holds all of the application's data. Only you can read it, and it is deleted when this tab closes.",
                keep,
                delete);
    }

    private void keep(DumpTaker.Taken dump) {
        String name = String.valueOf(dump.file().getFileName()).replace(HeapInspector.DUMP_SUFFIX, "");
        Saving.ask(banner.getScene().getWindow(), name, HeapInspector.DUMP_SUFFIX)
                .ifPresent(saving -> saving.write(out -> Files.copy(dump.file(), out), true, ""));
    }

    private void stopReading() {
        if (reading != null) {
            reading.cancel();
            reading = null;
        }
        tab.status.setProgress(0);
    }

    private void stop() {
        stopReading();
        banner.hide();
        deleteLatest.run();
        deleteLatest = () -> {};
    }

    void dispose() {
        disposed = true;
        stop();
    }
}
