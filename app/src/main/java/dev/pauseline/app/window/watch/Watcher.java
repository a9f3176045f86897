package dev.pauseline.app.window.watch;

import dev.pauseline.app.format.LogText;
import dev.pauseline.app.investigation.CaughtIncident;
import dev.pauseline.app.report.AlertText;
import dev.pauseline.app.watch.Keeper;
import dev.pauseline.app.watch.Lookout;
import dev.pauseline.app.window.background.Background;
import dev.pauseline.model.Assumptions;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.watch.Alert;
import dev.pauseline.parsers.spi.LiveSource;
import java.io.IOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import javafx.application.Platform;

/** Watches one source on a thread of its own, so that nothing depends on what its tab or the window shows. */
public final class Watcher {
    private static final long PERIOD_MILLIS = 1000;

    private final Watching watching;
    private final String name;
    private final LiveSource source;
    private final Lookout lookout;
    private final Keeper keeper;
    private final CountDownLatch ended = new CountDownLatch(1);
    private final Runnable callOffExitWork;
    private volatile Assumptions assumptions = Assumptions.NONE;
    private boolean failed;

    Watcher(Watching watching, String name, LiveSource source, List<Timeline> seen) {
        this.watching = watching;
        this.name = LogText.oneLine(name);
        this.source = source;
        lookout = new Lookout(seen);
        keeper = new Keeper(watching.store);
        callOffExitWork = Background.atExit(() -> look(true));
        Background.run(this::watch, done -> {}, Background::unexpected);
    }

    public void assume(Assumptions told) {
        assumptions = told;
    }

    /** Takes a last look, and writes what is left to write. Keep it off the FX thread. */
    public void finish() {
        look(true);
    }

    private boolean watch() throws InterruptedException {
        while (!ended.await(PERIOD_MILLIS, TimeUnit.MILLISECONDS)) {
            look(false);
        }
        return true;
    }

    private synchronized void look(boolean isClosing) {
        if (ended.getCount() == 0) {
            return;
        }
        LiveSource.Status status = source.status();
        if (isClosing && status.state() != LiveSource.State.ENDED) {
            status = new LiveSource.Status(LiveSource.State.ENDED, "");
        }
        boolean last = status.state() == LiveSource.State.ENDED;
        try {
            List<Timeline> runs = source.runs();
            List<Alert> alerts = lookout.look(status, runs, assumptions);
            if (!alerts.isEmpty()) {
                caught(alerts, status.message());
            }
            if (keeper.addWhatFollowed(runs, last)) {
                watching.reread();
            }
        } catch (RuntimeException | OutOfMemoryError failure) {
            // The next look may succeed, and a watch that had stopped would pass for a calm night.
            if (!failed) {
                Platform.runLater(() -> Background.unexpected(failure));
            }
            failed = true;
        }
        if (last) {
            ended.countDown();
            callOffExitWork.run();
        }
    }

    private void caught(List<Alert> alerts, String status) {
        List<CaughtIncident> incidents = new ArrayList<>();
        for (Alert alert : alerts) {
            incidents.add(new CaughtIncident(
                    Instant.now(),
                    name,
                    alert.severity(),
                    LogText.oneLine(AlertText.sentence(alert, status)),
                    alert.excerpt().assumptions(),
                    Optional.empty()));
        }
        watching.announce(incidents);
        for (int i = 0; i < alerts.size(); i++) {
            keep(incidents.get(i), alerts.get(i));
        }
        watching.reread();
    }

    private void keep(CaughtIncident incident, Alert alert) {
        CaughtIncident listed = incident;
        try {
            listed = watching.store.add(incident);
            keeper.keep(listed, alert);
        } catch (IOException notWritten) {
            // One that is listed shows by itself that it has no data.
            if (listed.snapshot().isEmpty()) {
                watching.addUnlisted(incident);
            }
        }
    }
}
