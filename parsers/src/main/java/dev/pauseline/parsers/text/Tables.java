package dev.pauseline.parsers.text;

import org.apache.commons.csv.CSVFormat;

/** How the cells of a table are parted. */
public final class Tables {
    private Tables() {}

    /** Spaces around a cell are passed over, unless white space is what parts the cells. */
    public static CSVFormat.Builder partedBy(char separator) {
        return CSVFormat.DEFAULT
                .builder()
                .setDelimiter(separator)
                .setIgnoreSurroundingSpaces(separator != ' ' && separator != '\t');
    }
}
