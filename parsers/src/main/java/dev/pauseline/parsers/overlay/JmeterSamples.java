package dev.pauseline.parsers.overlay;

import dev.pauseline.model.overlay.TimedValues;
import dev.pauseline.parsers.text.WrittenNumbers;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Keeps one row for each request. JMeter also writes a row for each part of a request, such as a redirect, and one for
 * each transaction, which adds up several requests and perhaps the waits between them.
 */
final class JmeterSamples {
    private static final String TRANSACTION = "Number of samples in transaction";
    private static final double ROUNDING_SECONDS = 0.0015;

    /**
     * One row, with its times in seconds.
     *
     * @param idle the waits that a transaction's elapsed time leaves out
     * @param thread empty if the file does not have it
     * @param value what is to be shown of it
     */
    record Sample(
            double stamp, double elapsed, double idle, String label, String message, String thread, double value) {
        boolean isTransaction() {
            return message.startsWith(TRANSACTION);
        }
    }

    /** The latest rows of one of JMeter's threads. */
    private static final class Client {
        @Nullable
        Sample request;

        @Nullable
        Sample firstPart;

        @Nullable
        Sample transaction;
    }

    private final Readings readings;
    private final Map<String, Client> clients = new HashMap<>();
    private final StampVotes votes = new StampVotes();
    private final TimedValues.Builder transactions = new TimedValues.Builder();
    private long transactionCount;

    /** How often a request lay within the transaction next to it, if stamps are starts and if they are ends. */
    private long withinFromStart;

    private long withinFromEnd;

    JmeterSamples(Readings readings) {
        this.readings = readings;
    }

    /** JMeter's times are whole milliseconds; NaN for anything else. */
    static double seconds(String millis) {
        return WrittenNumbers.plain(millis, 0, millis.length(), '.') / 1e3;
    }

    void add(Sample sample) {
        Client client = clients.computeIfAbsent(sample.thread, any -> new Client());
        if (sample.isTransaction()) {
            transactions.add(sample.stamp, sample.value);
            transactionCount++;
            client.transaction = sample;
            countIfWithin(client.request, sample);
        } else if (!isPart(sample, client)) {
            Sample last = client.request;
            if (last != null && !sample.thread.isEmpty()) {
                votes.addConsecutive(last.stamp, last.elapsed, sample.stamp, sample.elapsed);
            }
            countIfWithin(sample, client.transaction);
            client.transaction = null;
            client.firstPart = null;
            client.request = sample;
            readings.add(sample.stamp, sample.value);
        }
    }

    /** Parts follow their request. They are named "Home-0", "Home-1" and so on, unless that is switched off. */
    private static boolean isPart(Sample sample, Client client) {
        Sample request = client.request;
        Sample first = client.firstPart;
        if (request == null || sample.elapsed > request.elapsed + ROUNDING_SECONDS) {
            return false;
        } else if (first == null) {
            boolean opens = sample.label.equals(request.label + "-0") || startsWith(sample, request);
            client.firstPart = opens ? sample : null;
            return opens;
        } else if (first.label.equals(request.label + "-0")) {
            return sample.label.startsWith(request.label + "-")
                    && sample.label.substring(request.label.length()).matches("(-\\d+)+");
        }
        boolean stampedAtEnd = first.stamp < request.stamp;
        return stampedAtEnd ? sample.stamp <= request.stamp : sample.stamp < request.stamp + request.elapsed;
    }

    /** Whether two rows of one thread began together, be their stamps starts or ends. */
    private static boolean startsWith(Sample part, Sample request) {
        double earlier = request.stamp - part.stamp;
        return !part.thread.isEmpty()
                && part.elapsed > 0
                && !part.label.equals(request.label)
                && (earlier == 0
                        || (earlier > 0 && Math.abs(earlier - request.elapsed + part.elapsed) < ROUNDING_SECONDS));
    }

    private void countIfWithin(@Nullable Sample request, @Nullable Sample transaction) {
        if (request != null && transaction != null) {
            double after = request.stamp - transaction.stamp;
            double length = transaction.elapsed + transaction.idle;
            withinFromStart += after >= 0 && after < length ? 1 : 0;
            withinFromEnd += after <= 0 && -after < length ? 1 : 0;
        }
    }

    /** Call it after the last row. Transactions stand in for their requests if the file was saved without those. */
    void finish() {
        if (transactionCount > 0 && 2 * (votes.favourEnds() ? withinFromEnd : withinFromStart) < transactionCount) {
            TimedValues all = transactions.build();
            for (int row = 0; row < all.size(); row++) {
                readings.add(all.time(row), all.value(row));
            }
        }
    }

    StampVotes votes() {
        return votes;
    }
}
