package dev.pauseline.parsers.live;

import java.nio.ByteBuffer;
import java.util.concurrent.locks.LockSupport;

/** A JVM to attach to. It holds 8 MB of direct buffers, and keeps starting threads that never end. */
public final class ThreadStarter {
    static final int DIRECT_BYTES = 8 << 20;
    private static final int MOST_THREADS = 600;

    private ThreadStarter() {}

    public static void main(String[] args) throws InterruptedException {
        ByteBuffer held = ByteBuffer.allocateDirect(DIRECT_BYTES);
        System.out.println("ready");
        for (int started = 0; started < MOST_THREADS; started++) {
            Thread idle = new Thread(() -> {
                while (true) {
                    LockSupport.park(held);
                }
            });
            idle.setDaemon(true);
            idle.start();
            Thread.sleep(200);
        }
    }
}
