package dev.pauseline.app.window.details;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pauseline.app.product.BundledSample;
import dev.pauseline.app.window.chart.RunView;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.build.TimelineBuilder;
import dev.pauseline.model.diagnosis.Diagnosis;
import dev.pauseline.model.source.Format;
import dev.pauseline.parsers.GcLogs;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import javafx.application.Platform;
import org.junit.jupiter.api.Test;
import org.testfx.api.FxToolkit;
import org.testfx.util.WaitForAsyncUtils;

class RunFindingsTest {
    @Test
    void findingsThatCouldNotBeBroughtUpToDateAreTakenDown() throws Exception {
        FxToolkit.registerPrimaryStage();
        Timeline run = GcLogs.read(BundledSample.path()).get(0);
        AtomicBoolean full = new AtomicBoolean();
        CompletableFuture<Throwable> reported = new CompletableFuture<>();
        RunFindings findings = WaitForAsyncUtils.asyncFx(() -> {
                    Thread.currentThread().setUncaughtExceptionHandler((thread, failure) -> reported.complete(failure));
                    return new RunFindings(new RunView(run), timeline -> {
                        if (full.get()) {
                            throw new OutOfMemoryError();
                        }
                        return Diagnosis.of(timeline);
                    });
                })
                .get();
        WaitForAsyncUtils.waitFor(
                60, TimeUnit.SECONDS, () -> findings.diagnosis().isPresent());

        full.set(true);
        Platform.runLater(findings::compute);

        assertThat(reported.get(60, TimeUnit.SECONDS)).isInstanceOf(OutOfMemoryError.class);
        assertThat(findings.diagnosis()).isEmpty();
        assertThat(findings.failedProperty().get()).isTrue();
    }

    @Test
    void aCalmStartIsNoVerdictOnWhatWasReadSince() throws Exception {
        FxToolkit.registerPrimaryStage();
        TimelineBuilder run = new TimelineBuilder("gc.log", Format.UNIFIED_LOG);
        run.stamp(0);
        run.stamp(60);
        RunView view = WaitForAsyncUtils.asyncFx(() -> new RunView(run.build())).get();
        RunFindings findings =
                WaitForAsyncUtils.asyncFx(() -> new RunFindings(view)).get();
        WaitForAsyncUtils.waitFor(
                60, TimeUnit.SECONDS, () -> findings.diagnosis().isPresent());

        for (int end : List.of(62, 300)) {
            run.stamp(end);
            boolean shown = WaitForAsyncUtils.asyncFx(() -> {
                        view.update(run.build());
                        return findings.diagnosis().isPresent();
                    })
                    .get();
            assertThat(shown).as("at %d s", end).isEqualTo(end == 62);
        }
        WaitForAsyncUtils.waitFor(
                60, TimeUnit.SECONDS, () -> findings.diagnosis().isPresent());
    }
}
