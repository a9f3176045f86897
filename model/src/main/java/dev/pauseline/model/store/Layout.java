package dev.pauseline.model.store;

/** Where events, phases and samples keep their values in a {@link Table}. */
public final class Layout {
    private Layout() {}

    /** Pauses and concurrent events. The label is an EventType. */
    public static final class Event {
        /** Sorted. The start of a pause; the end of a concurrent event, since those nest and overlap. */
        public static final int TIME = 0;

        public static final int DURATION = 1;
        public static final int GC_ID = 2;
        public static final int USER = 3;
        public static final int SYSTEM = 4;
        public static final int REAL = 5;
        public static final int WORKERS = 6;
        public static final int FIRST_LINE = 7;
        public static final int LAST_LINE = 8;
        /** The id of the event's first phase. Its phases end where those of the next event begin. */
        public static final int FIRST_PHASE = 9;
        /** The id of the event's heap reading. */
        public static final int HEAP = 10;

        public static final int COLUMNS = 11;

        private Event() {}
    }

    /** Phases, parents before their children. The label is a PhaseType. */
    public static final class Phase {
        public static final int VALUE = 0;
        public static final int MIN = 1;
        public static final int MAX = 2;
        public static final int WORKERS = 3;
        /** The id of the first per-worker value, in a table of one column. */
        public static final int FIRST_WORKER_VALUE = 4;

        public static final int WORKER_VALUE_COUNT = 5;
        public static final int COLUMNS = 6;

        private Phase() {}
    }

    /** Samples. The label is a String; the series' own fields follow these columns. */
    public static final class Sample {
        /** Sorted. */
        public static final int TIME = 0;
        /** The id of the event that the sample belongs to. */
        public static final int EVENT = 1;

        public static final int FIRST_FIELD = 2;

        private Sample() {}
    }
}
