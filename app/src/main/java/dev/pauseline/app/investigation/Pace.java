package dev.pauseline.app.investigation;

import java.lang.management.ManagementFactory;

/** Holds work that grows with its data to a share of one core. It goes by CPU time: a busy machine is no reason to wait. */
public final class Pace {
    private final int timePerWork;
    private volatile long dueNanos = System.nanoTime();
    private long startNanos;
    private long cpuAtStart;

    /** 10 allows a tenth of a core. */
    public Pace(int timePerWork) {
        this.timePerWork = timePerWork;
    }

    public boolean isDue() {
        return System.nanoTime() - dueNanos >= 0;
    }

    /** On the thread that does the work, as is {@link #end}. */
    public void begin() {
        startNanos = System.nanoTime();
        cpuAtStart = cpuNanos();
    }

    public void end() {
        dueNanos = startNanos + timePerWork * (cpuNanos() - cpuAtStart);
    }

    private static long cpuNanos() {
        return ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
    }
}
