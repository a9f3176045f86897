package dev.pauseline.parsers.formats.druntime;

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
        COUNT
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
