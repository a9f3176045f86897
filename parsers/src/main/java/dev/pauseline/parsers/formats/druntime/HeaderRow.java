package dev.pauseline.parsers.formats.druntime;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** Which column is where, and in what unit. */
record HeaderRow(Map<Column, Place> places, int width) {
    /** @param factor to seconds or bytes; NaN if the column's name has no unit */
    record Place(int index, String title, double factor) {}

    private static final List<Character> SEPARATORS = List.of(',', ';', '\t', '|', ':', ' ');
    private static final List<String> PREFIXES = List.of("gcprofilestats", "profilestats", "gcstats", "stats", "gc");

    /** The separator of the first line that names two columns. */
    static Optional<Character> separatorOf(String head) {
        for (String line : head.lines().toList()) {
            for (char separator : SEPARATORS) {
                String[] cells = line.split(Pattern.quote(String.valueOf(separator)), -1);
                // Prose is also words between spaces, so there every word must name a column.
                if (of(List.of(cells))
                        .filter(row -> separator != ' ' || row.namesAll(cells))
                        .isPresent()) {
                    return Optional.of(separator);
                }
            }
        }
        return Optional.empty();
    }

    private boolean namesAll(String[] cells) {
        return List.of(cells).stream().filter(cell -> cell.length() > 1).count() <= places.size();
    }

    /** Empty unless the cells name at least two columns. */
    static Optional<HeaderRow> of(List<String> cells) {
        Map<Column, Place> places = new EnumMap<>(Column.class);
        int width = 0;
        for (int index = 0; index < cells.size(); index++) {
            if (place(cells.get(index), index, places)) {
                width = index + 1;
            }
        }
        return places.size() < 2 ? Optional.empty() : Optional.of(new HeaderRow(places, width));
    }

    private static boolean place(String title, int index, Map<Column, Place> places) {
        String letters = withoutPrefix(Column.lettersOf(title));
        // A cell that starts with a digit is a value, such as "5 ms".
        if (letters.isEmpty() || Character.isDigit(title.strip().charAt(0))) {
            return false;
        }
        for (Column column : Column.values()) {
            for (String name : column.names) {
                String unit = letters.startsWith(name) ? letters.substring(name.length()) : null;
                double factor = unit == null ? Double.NaN : column.type.factorOf(unit);
                if (unit != null && (unit.isEmpty() || !Double.isNaN(factor))) {
                    // A date beside a time of day is no use alone, so it gives way to any other time column.
                    Place earlier = places.get(column);
                    if (earlier == null || Column.lettersOf(earlier.title()).equals("date")) {
                        places.put(column, new Place(index, title.strip(), factor));
                    }
                    return true;
                }
            }
        }
        return false;
    }

    private static String withoutPrefix(String letters) {
        for (String prefix : PREFIXES) {
            if (letters.startsWith(prefix)) {
                return letters.substring(prefix.length());
            }
        }
        return letters;
    }
}
