package dev.pauseline.parsers.formats.hprof;

/** Numbers ids from 0 on, in the order in which they are added. It is asked for every object, so it boxes nothing. */
final class IdTable {
    static final int ABSENT = -1;

    private static final long SPREAD = 0x9E3779B97F4A7C15L;

    private long[] ids = new long[1 << 10];

    /** One more than each number, so that 0 marks a free place. */
    private int[] numbers = new int[ids.length];

    private int size;

    int size() {
        return size;
    }

    int numberOf(long id) {
        return numbers[placeOf(id)] - 1;
    }

    /** Returns its number, which is an old one if it was known. */
    int add(long id) {
        int place = placeOf(id);
        if (numbers[place] != 0) {
            return numbers[place] - 1;
        }
        ids[place] = id;
        numbers[place] = ++size;
        if (size > ids.length / 2) {
            grow();
        }
        return size - 1;
    }

    private int placeOf(long id) {
        int mask = ids.length - 1;
        int place = (int) ((id * SPREAD) >>> Integer.SIZE) & mask;
        while (numbers[place] != 0 && ids[place] != id) {
            place = (place + 1) & mask;
        }
        return place;
    }

    private void grow() {
        long[] oldIds = ids;
        int[] oldNumbers = numbers;
        ids = new long[2 * oldIds.length];
        numbers = new int[ids.length];
        for (int i = 0; i < oldIds.length; i++) {
            if (oldNumbers[i] != 0) {
                int place = placeOf(oldIds[i]);
                ids[place] = oldIds[i];
                numbers[place] = oldNumbers[i];
            }
        }
    }
}
