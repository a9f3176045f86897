package dev.pauseline.parsers.read;

import dev.pauseline.parsers.files.CountedStream;
import dev.pauseline.parsers.rotation.PartOrder;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Collection;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Reads separate logs on the other cores. The reading thread takes them from the front, where their runs can be shown
 * as they grow. These threads take them from the back, and their runs are added when all are done.
 */
final class BackgroundChains implements AutoCloseable {
    /** Reads one chain. The observer is to be told of each read from its files. */
    interface Reader {
        void read(PartOrder.Chain chain, RunList into, CountedStream.Observer observer) throws IOException;
    }

    private static final long WAIT_MILLIS = 50;

    private final List<PartOrder.Chain> chains;
    private final Deque<Integer> waiting;
    private final Map<Integer, RunList> done = new ConcurrentSkipListMap<>();
    private final CompletableFuture<Void> all;
    private volatile boolean closed;

    BackgroundChains(List<PartOrder.Chain> chains, Reader reader) {
        this.chains = chains;
        // The first is left to the reading thread.
        waiting = new ConcurrentLinkedDeque<>(
                IntStream.range(1, chains.size()).boxed().toList());
        int threads = Math.min(waiting.size(), Runtime.getRuntime().availableProcessors() - 1);
        all = CompletableFuture.allOf(IntStream.range(0, threads)
                .mapToObj(thread -> CompletableFuture.runAsync(() -> work(reader), BackgroundChains::start))
                .toArray(CompletableFuture<?>[]::new));
    }

    private static void start(Runnable work) {
        Thread thread = new Thread(work, "pauseline-reader");
        thread.setDaemon(true);
        thread.start();
    }

    /** The next for the reading thread, after the first. Null if none is left. */
    PartOrder.@Nullable Chain next() {
        Integer index = waiting.pollFirst();
        return index == null ? null : chains.get(index);
    }

    private void work(Reader reader) {
        for (Integer index = waiting.pollLast(); index != null; index = waiting.pollLast()) {
            RunList runs = new RunList();
            try {
                reader.read(chains.get(index), runs, bytes -> {
                    if (closed) {
                        throw new CancellationException();
                    }
                });
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
            done.put(index, runs);
        }
    }

    /** Waits for the other threads, and gives their runs in order. What failed there fails here. */
    Collection<RunList> await(Runnable meanwhile) {
        while (!all.isDone()) {
            meanwhile.run();
            all.handle((result, failure) -> true)
                    .completeOnTimeout(false, WAIT_MILLIS, TimeUnit.MILLISECONDS)
                    .join();
        }
        try {
            all.join();
        } catch (CompletionException e) {
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            throw e.getCause() instanceof RuntimeException cause ? cause : e;
        }
        return done.values();
    }

    @Override
    public void close() {
        closed = true;
    }
}
