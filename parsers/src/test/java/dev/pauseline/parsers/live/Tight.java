package dev.pauseline.parsers.live;

import java.util.ArrayList;
import java.util.List;

/**
 * Fills the heap to within SPARE_KB of its limit, prints "ready", and runs steadily for five minutes. Exits with 42 if its
 * own thread gets an OutOfMemoryError. With -Xmx48m under G1 it survives at 1500.
 *
 * <pre>java Tight SPARE_KB</pre>
 */
public final class Tight {
    private static final int BLOCK = 1008;
    private static List<byte[]> held = new ArrayList<>(100_000);
    static volatile Object sink;

    private Tight() {}

    public static void main(String[] args) throws InterruptedException {
        int spare = Integer.parseInt(args[0]);
        System.out.println("filling");
        Thread.sleep(1);
        try {
            while (true) {
                held.add(new byte[BLOCK]);
            }
        } catch (OutOfMemoryError full) {
            for (int i = 0; i < spare; i++) {
                held.remove(held.size() - 1);
            }
        }
        System.out.println("ready");
        try {
            for (int round = 0; round < 15_000; round++) {
                for (int i = 0; i < 50; i++) {
                    sink = new byte[BLOCK];
                }
                Thread.sleep(20);
            }
        } catch (OutOfMemoryError harmed) {
            held = null;
            Runtime.getRuntime().halt(42);
        }
    }
}
