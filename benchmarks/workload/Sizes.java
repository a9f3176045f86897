import java.util.Random;

/**
 * Allocates from three methods in ways that mislead a sampler, and prints their true shares. Needs Java 21.
 *
 * <pre>java Sizes flood|arrays|virtual</pre>
 *
 * "flood" allocates as fast as it can, so that the sampler is throttled. "arrays" mixes a few huge arrays into a calm
 * thread. "virtual" does each piece of work on a new virtual thread.
 */
public final class Sizes {
    /** Written to so that the compiler cannot remove an allocation. */
    static volatile Object sink;

    private static final Random RANDOM = new Random(1);
    private static final long[] BYTES = new long[3];

    public static void main(String[] args) throws InterruptedException {
        long end = System.nanoTime() + 4_000_000_000L;
        for (int round = 1; System.nanoTime() < end; round++) {
            if (args[0].equals("virtual")) {
                Thread.ofVirtual().start(Sizes::work).join();
            } else {
                work();
            }
            if (!args[0].equals("flood")) {
                Thread.sleep(2);
            }
            if (args[0].equals("arrays") && round % 100 == 0) {
                huge();
            }
        }
        double percent = (BYTES[0] + BYTES[1] + BYTES[2]) / 100.0;
        System.out.println(BYTES[0] / percent + " " + BYTES[1] / percent + " " + BYTES[2] / percent);
    }

    private static void work() {
        for (int i = 0; i < 250; i++) {
            if (RANDOM.nextInt(10) < 7) {
                small();
            } else {
                medium();
            }
        }
    }

    private static void small() {
        for (int i = 0; i < 16; i++) {
            sink = new byte[48];
        }
        BYTES[0] += 1024;
    }

    private static void medium() {
        sink = new byte[1008];
        BYTES[1] += 1024;
    }

    private static void huge() {
        sink = new byte[30 << 20];
        BYTES[2] += 30 << 20;
    }
}
