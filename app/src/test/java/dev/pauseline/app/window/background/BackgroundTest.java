package dev.pauseline.app.window.background;

import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import javafx.application.Platform;
import org.junit.jupiter.api.Test;
import org.testfx.api.FxToolkit;

class BackgroundTest {
    @Test
    void interruptedWorkStillHandsItsOutcomeToTheFxThread() throws Exception {
        FxToolkit.registerPrimaryStage();
        CountDownLatch begun = new CountDownLatch(1);
        CompletableFuture<Boolean> interruptionOnFxThread = new CompletableFuture<>();
        Background.Job job = Background.run(
                () -> {
                    begun.countDown();
                    return new CountDownLatch(1).await(60, SECONDS);
                },
                result -> interruptionOnFxThread.complete(false),
                failure -> interruptionOnFxThread.complete(
                        failure instanceof InterruptedException && Platform.isFxApplicationThread()));
        begun.await();

        job.interrupt();

        assertThat(interruptionOnFxThread.get(30, SECONDS)).isTrue();
    }

    @Test
    void theExitWaitsForEveryCleanUp() {
        AtomicInteger ended = new AtomicInteger();
        for (int i = 0; i < 3; i++) {
            Background.cleanUp(() -> {
                LockSupport.parkNanos(50_000_000);
                ended.incrementAndGet();
            });
        }

        Background.awaitCleanUps();

        assertThat(ended).hasValue(3);
    }
}
