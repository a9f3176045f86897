package dev.pauseline.parsers.live.sources;

import dev.pauseline.parsers.files.BulkStream;
import dev.pauseline.parsers.live.guarding.Unavailable;
import dev.pauseline.parsers.live.reaching.Connection;
import dev.pauseline.parsers.live.reaching.Failures;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.management.ObjectName;
import javax.management.openmbean.CompositeData;
import javax.management.openmbean.TabularData;
import jdk.management.jfr.FlightRecorderMXBean;
import org.jspecify.annotations.Nullable;

/** A JVM's flight recorder, over JMX. Whatever goes wrong with a call is put down to JFR, not to the connection. */
final class FlightRecorder {
    static final String NAME = "Pauseline";

    private static final ObjectName BEAN = Connection.name(FlightRecorderMXBean.MXBEAN_NAME);

    /** Each block is an array in the JVM's heap, which must stay below the size of a humongous one. */
    private static final String BLOCK_BYTES = "131072";

    /** A recorder that lives extends its recording's time limit every second. */
    private static final int LOOKS_AT_LEFTOVERS = 14;

    private static final long MILLIS_BETWEEN_LOOKS = 250;

    /**
     * One of the JVM's recordings.
     *
     * @param countsObjects whether it has the JVM collect and count its whole heap at each new chunk
     */
    record Listed(long id, String name, boolean running, long limitSeconds, long stopMillis, boolean countsObjects) {
        boolean isPauselines() {
            return name.equals(NAME) || name.equals("Clone of " + NAME);
        }
    }

    interface Call<T> {
        T on(FlightRecorderMXBean recorder) throws IOException;
    }

    interface Action {
        void on(FlightRecorderMXBean recorder) throws IOException;
    }

    interface Download {
        void read(InputStream in) throws IOException;
    }

    private final Connection connection;
    private final FlightRecorderMXBean bean;

    FlightRecorder(Connection connection) {
        this.connection = connection;
        bean = connection.proxy(BEAN, FlightRecorderMXBean.class);
    }

    <T> T call(Call<T> call) throws Unavailable {
        try {
            T answer = call.on(bean);
            connection.answered();
            return answer;
        } catch (SecurityException refused) {
            throw new Unavailable("this JMX user may not start a flight recording");
        } catch (IOException | RuntimeException | InternalError failure) {
            throw new Unavailable("its flight recording failed (" + Failures.reason(failure) + ")");
        }
    }

    void run(Action action) throws Unavailable {
        call(recorder -> {
            action.on(recorder);
            return true;
        });
    }

    /** Asking does not start JFR. The rows are read by name, since RecordingInfo wants items that JDK 8 and 11 lack. */
    List<Listed> recordings() throws Unavailable {
        return call(recorder -> connection
                        .find(BEAN, "Recordings", CompositeData[].class)
                        .map(rows -> Stream.of(rows).map(FlightRecorder::listed).toList()))
                .orElseThrow(() -> new Unavailable("it has no flight recorder that JMX can reach"));
    }

    private static Listed listed(CompositeData row) {
        CompositeData counting = ((TabularData) row.get("settings")).get(new Object[] {"jdk.ObjectCount#enabled"});
        return new Listed(
                (Long) row.get("id"),
                String.valueOf(row.get("name")),
                "RUNNING".equals(row.get("state")),
                (Long) row.get("duration"),
                (Long) row.get("stopTime"),
                counting != null && "true".equals(counting.get("value")));
    }

    /** Closes the recordings of Pauselines that were killed. Their owner may be on any machine, so it is they that are watched. */
    void removeLeftovers() throws InterruptedException {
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

    void close(long id) throws Unavailable {
        run(recorder -> recorder.closeRecording(id));
    }

    /** Hands over the chunks of a stopped recording that end after a time. {@code between} runs after each block. */
    void download(long id, Instant after, Runnable between, Download download) throws Unavailable {
        long stream = call(
                recorder -> recorder.openStream(id, Map.of("startTime", after.toString(), "blockSize", BLOCK_BYTES)));
        call(recorder -> {
            try (InputStream in = new Blocks(stream, between)) {
                download.read(in);
            }
            return true;
        });
    }

    private final class Blocks extends BulkStream {
        private final long stream;
        private final Runnable between;
        private @Nullable ByteArrayInputStream block = new ByteArrayInputStream(new byte[0]);

        Blocks(long stream, Runnable between) {
            this.stream = stream;
            this.between = between;
        }

        @Override
        public int read(byte[] buffer, int offset, int length) throws IOException {
            while (block != null && block.available() == 0) {
                byte[] next = bean.readStream(stream);
                connection.answered();
                between.run();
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
