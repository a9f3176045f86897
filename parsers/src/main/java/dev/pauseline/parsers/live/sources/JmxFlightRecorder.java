package dev.pauseline.parsers.live.sources;

import dev.pauseline.parsers.files.BulkStream;
import dev.pauseline.parsers.files.Limits;
import dev.pauseline.parsers.live.guarding.Unavailable;
import dev.pauseline.parsers.live.reaching.Connection;
import dev.pauseline.parsers.live.reaching.Failures;
import dev.pauseline.parsers.live.reaching.PrivateFolder;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import javax.management.ObjectName;
import javax.management.openmbean.CompositeData;
import javax.management.openmbean.TabularData;
import jdk.management.jfr.FlightRecorderMXBean;
import org.jspecify.annotations.Nullable;

/** A JVM's flight recorder, over JMX. */
final class JmxFlightRecorder implements FlightRecorder {
    private static final String NAME = "Pauseline";

    private static final ObjectName BEAN = Connection.name(FlightRecorderMXBean.MXBEAN_NAME);

    /** Each block is an array in the JVM's heap, which must stay below the size of a humongous one. */
    private static final String BLOCK_BYTES = "131072";

    /** A recorder that lives extends its recording's time limit every second. */
    private static final int LOOKS_AT_LEFTOVERS = 14;

    private static final long MILLIS_BETWEEN_LOOKS = 250;

    private record Listed(
            long id,
            String name,
            boolean running,
            boolean onDisk,
            long limitSeconds,
            long stopMillis,
            boolean countsObjects) {
        Kind kind() {
            if (isPauselines() || name.matches(PrivateFolder.NAME)) {
                return Kind.PAUSELINES;
            }
            return onDisk ? Kind.OWN_ON_DISK : Kind.OWN_IN_MEMORY;
        }

        boolean isPauselines() {
            return name.equals(NAME) || name.equals("Clone of " + NAME);
        }
    }

    private interface Call<T> {
        T on(FlightRecorderMXBean recorder) throws IOException;
    }

    private interface Action {
        void on(FlightRecorderMXBean recorder) throws IOException;
    }

    private final Connection connection;
    private final FlightRecorderMXBean bean;
    private long latest;
    private boolean latestOnDisk;
    private long startNanos;
    private long limitSeconds;
    private Instant downloadedUntil = Instant.EPOCH;

    JmxFlightRecorder(Connection connection) {
        this.connection = connection;
        bean = connection.proxy(BEAN, FlightRecorderMXBean.class);
    }

    private <T> T call(Call<T> call) throws Unavailable {
        try {
            T answer = call.on(bean);
            connection.answered();
            return answer;
        } catch (SecurityException refused) {
            throw new Unavailable("this JMX user may not start a flight recording");
        } catch (IOException | RuntimeException | InternalError failure) {
            throw FlightRecorder.failed(Failures.reason(failure));
        }
    }

    private void run(Action action) throws Unavailable {
        call(recorder -> {
            action.on(recorder);
            return true;
        });
    }

    /** The rows are read by name, since RecordingInfo wants items that JDK 8 and 11 lack. */
    private List<Listed> recordings() throws Unavailable {
        return call(recorder -> connection
                        .find(BEAN, "Recordings", CompositeData[].class)
                        .map(rows ->
                                Stream.of(rows).map(JmxFlightRecorder::listed).toList()))
                .orElseThrow(() -> new Unavailable("it has no flight recorder that JMX can reach"));
    }

    private static Listed listed(CompositeData row) {
        CompositeData counting = ((TabularData) row.get("settings")).get(new Object[] {"jdk.ObjectCount#enabled"});
        return new Listed(
                (Long) row.get("id"),
                String.valueOf(row.get("name")),
                "RUNNING".equals(row.get("state")),
                Boolean.TRUE.equals(row.get(row.containsKey("toDisk") ? "toDisk" : "disk")),
                (Long) row.get("duration"),
                (Long) row.get("stopTime"),
                counting != null && "true".equals(counting.get("value")));
    }

    /** Their owner may be on any machine, so it is they that are watched. */
    @Override
    public void removeLeftovers() throws InterruptedException {
        try {
            List<Listed> unchanged = new ArrayList<>(
                    recordings().stream().filter(Listed::isPauselines).toList());
            for (int look = 0; look < LOOKS_AT_LEFTOVERS && !unchanged.isEmpty(); look++) {
                Thread.sleep(MILLIS_BETWEEN_LOOKS);
                unchanged.retainAll(recordings());
            }
            for (Listed leftover : unchanged) {
                close(leftover.id());
            }
        } catch (Unavailable notAllowed) {
            // Its time limit ends it.
        }
    }

    @Override
    public List<Running> running() throws Unavailable {
        return recordings().stream()
                .filter(Listed::running)
                .map(each -> new Running(each.id(), each.kind(), each.countsObjects()))
                .toList();
    }

    @Override
    public long start(Map<String, String> settings, boolean onDisk) throws Unavailable {
        latest = startNew(settings, onDisk);
        latestOnDisk = onDisk;
        startNanos = System.nanoTime();
        limitSeconds = LEASE.toSeconds();
        return latest;
    }

    private long startNew(Map<String, String> settings, boolean onDisk) throws Unavailable {
        long id = call(FlightRecorderMXBean::newRecording);
        try {
            run(recorder -> {
                recorder.setRecordingOptions(
                        id,
                        Map.ofEntries(
                                Map.entry("name", NAME),
                                Map.entry("disk", Boolean.toString(onDisk)),
                                Map.entry("dumpOnExit", "false"),
                                Map.entry("maxSize", Long.toString((long) MAX_MEGABYTES * Limits.MB)),
                                Map.entry("maxAge", KEPT.toSeconds() + " s"),
                                Map.entry("duration", LEASE.toSeconds() + " s")));
                recorder.setRecordingSettings(id, settings);
                recorder.startRecording(id);
            });
        } catch (Unavailable e) {
            close(id);
            throw e;
        }
        return id;
    }

    @Override
    public boolean renew() {
        long limit = LEASE.toSeconds() + TimeUnit.NANOSECONDS.toSeconds(System.nanoTime() - startNanos);
        try {
            if (limit > limitSeconds) {
                limitSeconds = limit;
                run(recorder -> recorder.setRecordingOptions(latest, Map.of("duration", limit + " s")));
            }
        } catch (Unavailable stopped) {
            // The next download finds out why.
        }
        return true;
    }

    @Override
    public void close(long id) throws Unavailable {
        if (recordings().stream().anyMatch(each -> each.id() == id)) {
            run(recorder -> recorder.closeRecording(id));
        }
    }

    /** A running recording cannot be read. One that starts on disk takes over what JFR has in memory. */
    private long stoppedCopy(long id) throws Unavailable {
        if (latestOnDisk) {
            return call(recorder -> recorder.cloneRecording(id, true));
        }
        long copy = startNew(call(recorder -> recorder.getRecordingSettings(id)), true);
        run(recorder -> recorder.stopRecording(copy));
        return copy;
    }

    @Override
    public void download(long id, Download download) throws Unavailable {
        long copy = stoppedCopy(id);
        try {
            long stopMillis = recordings().stream()
                    .filter(listed -> listed.id() == copy)
                    .mapToLong(Listed::stopMillis)
                    .sum();
            run(recorder -> {
                Map<String, String> options = Map.of("startTime", downloadedUntil.toString(), "blockSize", BLOCK_BYTES);
                try (InputStream in = new Blocks(recorder.openStream(copy, options))) {
                    download.read(in);
                }
            });
            // The time is cut to the millisecond. A chunk that comes twice all the same is left out by the reader.
            downloadedUntil = Instant.ofEpochMilli(stopMillis + 1);
        } finally {
            run(recorder -> recorder.closeRecording(copy));
        }
    }

    private final class Blocks extends BulkStream {
        private final long stream;
        private @Nullable ByteArrayInputStream block = new ByteArrayInputStream(new byte[0]);

        Blocks(long stream) {
            this.stream = stream;
        }

        @Override
        public int read(byte[] buffer, int offset, int length) throws IOException {
            while (block != null && block.available() == 0) {
                byte[] next = bean.readStream(stream);
                connection.answered();
                renew();
                block = next == null ? null : new ByteArrayInputStream(next);
            }
            return block == null ? -1 : block.read(buffer, offset, length);
        }

        @Override
        public void close() throws IOException {
            bean.closeStream(stream);
        }
    }
}
