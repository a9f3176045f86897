package dev.pauseline.parsers.formats.druntime;

import dev.pauseline.parsers.text.ClockTime;
import dev.pauseline.parsers.text.UnitWords;
import java.util.List;

/** A column of a table of samples, with the names that it goes by once case and punctuation are gone. */
enum Column {
    TIME(Type.TIME, "time", "t", "elapsed", "elapsedtime", "uptime", "timestamp", "datetime", "date", "clock", ""),
    POOL_SIZE(Type.BYTES, "poolsize"),
    USED_SIZE(Type.BYTES, "usedsize"),
    FREE_SIZE(Type.BYTES, "freesize"),
    FREE_LIST_SIZE(Type.BYTES, "freelistsize"),
    FREE_BLOCKS(Type.COUNT, "freeblocks"),
    PAGE_BLOCKS(Type.COUNT, "pageblocks"),
    ALLOCATED(Type.BYTES, "allocatedincurrentthread"),
    COLLECTIONS(Type.COUNT, "numcollections"),
    TOTAL_PAUSE(Type.TIME, "totalpausetime", "totalpause"),
    MAX_PAUSE(Type.TIME, "maxpausetime", "maxpause"),
    TOTAL_COLLECTION(Type.TIME, "totalcollectiontime", "totalcollection"),
    MAX_COLLECTION(Type.TIME, "maxcollectiontime", "maxcollection");

    enum Type {
        TIME,
        BYTES,
        COUNT;

        /** What gives seconds, bytes or a count; NaN if the word is no unit of this type. */
        double factorOf(String word) {
            return switch (this) {
                case TIME -> secondsIn(word);
                case BYTES -> word.equals("byte") ? 1 : UnitWords.bytes(word);
                case COUNT -> word.equals("count") || word.equals("pages") ? 1 : Double.NaN;
            };
        }

        /** With the words in which D prints a Duration. */
        private static double secondsIn(String word) {
            return switch (word) {
                case "nsecs" -> 1e-9;
                case "hnsec", "hnsecs" -> 1e-7;
                case "usecs" -> 1e-6;
                case "minute" -> 60;
                case "h", "hour", "hours" -> 3600;
                case "day", "days" -> ClockTime.SECONDS_A_DAY;
                default -> UnitWords.seconds(word);
            };
        }
    }

    final Type type;

    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
    final List<String> names;

    Column(Type type, String... names) {
        this.type = type;
        this.names = List.of(names);
    }

    /** A quick test that spares other files the search for a header row. */
    static boolean isNamedIn(String text) {
        String letters = lettersOf(text);
        for (Column column : values()) {
            if (column != TIME && letters.contains(column.names.get(0))) {
                return true;
            }
        }
        return false;
    }

    /** In lower case, with "u" for either micro sign. */
    static String lettersOf(String text) {
        StringBuilder letters = new StringBuilder(text.length());
        for (int i = 0; i < text.length(); i++) {
            char character = text.charAt(i);
            if (character == 'µ' || character == 'μ') {
                letters.append('u');
            } else if (character < 128 && Character.isLetter(character)) {
                letters.append(Character.toLowerCase(character));
            }
        }
        return letters.toString();
    }
}
