package dev.pauseline.parsers.wrappers;

import dev.pauseline.parsers.spi.Line;

/** The columns of a table that follow the one with the log's line, and the spaces that pad that one. */
record TrailingColumns(char delimiter, int count) implements Wrapper {
    /** Commas are no delimiter here: without a header row, they cannot be told from the log's own. */
    static final String DELIMITERS = "\t|";

    static int countIn(Line line, char delimiter) {
        int count = 0;
        for (int at = line.start(); at < line.end(); at++) {
            count += line.byteAt(at) == delimiter ? 1 : 0;
        }
        return count;
    }

    @Override
    public boolean unwrap(WrappedLine wrapped) {
        Line line = wrapped.text;
        int end = line.end();
        for (int left = count; left > 0; left -= line.byteAt(end) == delimiter ? 1 : 0) {
            if (--end < line.start()) {
                return false;
            }
        }
        SenderLabels.addWords(line.text(end, line.end()), wrapped.labels);
        while (end > line.start() && line.byteAt(end - 1) == ' ') {
            end--;
        }
        line.reset(line.buffer(), line.start(), end, line.number());
        return true;
    }
}
