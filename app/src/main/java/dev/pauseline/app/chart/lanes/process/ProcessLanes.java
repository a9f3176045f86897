package dev.pauseline.app.chart.lanes.process;

import dev.pauseline.app.chart.Lane;

/** The lanes that show the process around the heap: its memory and its CPU. */
public final class ProcessLanes {
    public static final Lane METASPACE = new MetaspaceLane();
    public static final Lane PROCESS_MEMORY = new ProcessMemoryLane();
    public static final Lane THREADS = new ThreadsLane();
    public static final Lane CPU = new CpuLane();
    public static final Lane THROTTLING = new ThrottlingLane();

    private ProcessLanes() {}
}
