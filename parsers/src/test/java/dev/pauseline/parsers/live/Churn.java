package dev.pauseline.parsers.live;

import java.io.IOException;

/** The JVM that tests attach to. It makes garbage at a steady pace until its standard input closes. */
public final class Churn {
    private static final Object[] KEPT = new Object[512];

    private Churn() {}

    public static void main(String[] args) throws IOException {
        Thread worker = new Thread(Churn::allocate);
        worker.setDaemon(true);
        worker.start();
        System.out.println("ready");
        while (System.in.read() >= 0) {
            System.gc();
        }
    }

    private static void allocate() {
        try {
            for (long round = 0; ; round++) {
                KEPT[(int) (round % KEPT.length)] = new byte[16 * 1024];
                if (round % 32 == 0) {
                    Thread.sleep(5);
                }
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
