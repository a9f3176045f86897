package dev.pauseline.parsers.formats.hotspot;

import dev.pauseline.model.build.PhaseDraft;
import dev.pauseline.model.phases.PhaseUnit;
import dev.pauseline.parsers.spi.Line;
import dev.pauseline.parsers.spi.Token;
import java.util.Arrays;

/** The figures of a per-worker phase row: each worker's value, or their statistics. One instance serves row after row. */
final class WorkerFigures {
    private static final Token MIN = Token.of("Min:");
    private static final Token[] FIRST_STATISTICS = {MIN, Token.of("Avg:"), Token.of("Sum:")};

    private double[] values = new double[16];
    private int valueCount;
    private double min;
    private double average;
    private double max;
    private double sum;
    private double workers;
    private boolean fractional;

    static boolean startsStatistics(Line line) {
        return line.startsWithAny(FIRST_STATISTICS);
    }

    /** Of what was read last. Apart from their average, counts have no fraction, and times always do. */
    PhaseUnit unit(RowHeading heading) {
        return heading.markedAsTime || fractional ? PhaseUnit.WORKER_TIME : PhaseUnit.COUNT;
    }

    /** Returns how many there are. A dash stands for a worker that took no part. */
    int readValues(Line line) {
        valueCount = 0;
        fractional = false;
        do {
            line.skipSpaces();
            double value = line.atDigit() ? readNumber(line) : Double.NaN;
            if (Double.isNaN(value) && !line.skip('-')) {
                break;
            }
            if (valueCount == values.length) {
                values = Arrays.copyOf(values, 2 * valueCount);
            }
            values[valueCount++] = value;
        } while (line.peek() == ' ');
        return valueCount;
    }

    double firstValue() {
        return values[0];
    }

    void storeValues(PhaseDraft row) {
        double[] kept = new double[valueCount];
        for (int i = 0; i < valueCount; i++) {
            kept[i] = values[i] / perUnit(row);
        }
        row.perWorker = kept;
        if (Double.isNaN(row.workers)) {
            row.workers = valueCount;
        }
    }

    /** For a row that has values and no statistics: a plain count, a lone worker's time, or some rows of JDK 6. */
    void storeSummaryOfValues(PhaseDraft row) {
        if (valueCount == 1) {
            row.value = values[0] / perUnit(row);
            if (row.unit.isTime()) {
                row.min = row.value;
                row.max = row.value;
                row.workers = 1;
            }
            return;
        }
        min = Double.POSITIVE_INFINITY;
        max = 0;
        sum = 0;
        for (int i = 0; i < valueCount; i++) {
            min = Math.min(min, values[i]);
            max = Math.max(max, values[i]);
            sum += values[i];
        }
        average = sum / valueCount;
        workers = valueCount;
        storeStatistics(row, workers);
    }

    /** Their order differs between releases. A line that stops short of its last separator is cut off. */
    boolean readStatistics(Line line) {
        min = Double.NaN;
        average = Double.NaN;
        max = Double.NaN;
        sum = Double.NaN;
        workers = Double.NaN;
        fractional = false;
        do {
            line.skipSpaces();
            int key = line.position();
            if (!line.skipPast(':')) {
                return false;
            }
            line.skipSpaces();
            if (line.matchesAt(key, MIN)) {
                min = readNumber(line);
            } else if (!keep(line.byteAt(key), line.decimal())) {
                return false;
            }
        } while (line.skip(','));
        return !Double.isNaN(min + average + max) && (line.skip(']') || !Double.isNaN(workers));
    }

    /** The number of workers is for a row that does not give its own. */
    void storeStatistics(PhaseDraft row, double usualWorkers) {
        row.value = row.unit.isTime() ? average / perUnit(row) : sum;
        row.min = min / perUnit(row);
        row.max = max / perUnit(row);
        if (row.perWorker == null) {
            row.workers = Double.isNaN(workers) ? usualWorkers : workers;
        }
    }

    /** Apart from "Min", the first letters tell the statistics apart. */
    private boolean keep(int initial, double value) {
        switch (initial) {
            case 'A' -> average = value;
            case 'M' -> max = value;
            case 'S' -> sum = value;
            case 'W' -> workers = value;
            default -> {
                return initial == 'D';
            }
        }
        return true;
    }

    private double readNumber(Line line) {
        int from = line.position();
        double value = line.decimal();
        for (int i = from; i < line.position(); i++) {
            fractional |= !Line.isDigit(line.byteAt(i));
        }
        return value;
    }

    private static double perUnit(PhaseDraft row) {
        return row.unit.isTime() ? 1e3 : 1;
    }
}
