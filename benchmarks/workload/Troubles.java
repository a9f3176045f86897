import java.lang.reflect.Proxy;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.zip.Deflater;

/**
 * Troubles that {@link Workload} does not provoke, for the logs that test the findings. Runs on Java 8 and later.
 *
 * <pre>java Troubles classes|native|references|safepoint SECONDS</pre>
 */
public final class Troubles {
    /** Written to so that the compiler cannot remove the work. */
    static volatile Object sink;

    private static final class Finalizable {
        @Override
        @SuppressWarnings({"deprecation", "removal"})
        protected void finalize() {
            sink = null;
        }
    }

    private Troubles() {}

    public static void main(String[] args) throws InterruptedException {
        long end = System.nanoTime() + Long.parseLong(args[1]) * 1_000_000_000L;
        if (args[0].equals("native")) {
            inBackground(Troubles::compress);
        } else if (args[0].equals("safepoint")) {
            inBackground(Troubles::countedLoop);
        }
        List<Object> kept = new ArrayList<>();
        while (System.nanoTime() < end) {
            if (args[0].equals("classes")) {
                loadClasses(kept);
            } else if (args[0].equals("references")) {
                // Each needs a FinalReference, and is copied again for the finalizer after it has died.
                for (int i = 0; i < 10_000; i++) {
                    sink = new Finalizable();
                }
            } else if (args[0].equals("safepoint")) {
                sink = Thread.getAllStackTraces();
                Thread.sleep(100);
            }
            for (int i = 0; i < 1024; i++) {
                sink = new byte[1024];
            }
            Thread.sleep(5);
        }
    }

    private static void inBackground(Runnable task) {
        Thread thread = new Thread(task);
        thread.setDaemon(true);
        thread.start();
    }

    /** Each proxy class lives in a loader of its own, as after a redeployment that leaks. */
    private static void loadClasses(List<Object> kept) {
        for (int i = 0; i < 12; i++) {
            ClassLoader loader = new URLClassLoader(new URL[0]);
            kept.add(Proxy.newProxyInstance(loader, new Class<?>[] {List.class}, (proxy, method, args) -> null));
        }
    }

    /** Deflater holds its arrays in a JNI critical section, during which no collection can start. */
    private static void compress() {
        byte[] input = new byte[200_000];
        byte[] output = new byte[2 * input.length];
        new Random(1).nextBytes(input);
        Deflater deflater = new Deflater();
        while (true) {
            deflater.reset();
            deflater.setInput(input);
            deflater.finish();
            deflater.deflate(output);
        }
    }

    /** Under Serial and Parallel, the compiled form of a loop over an int has no safepoint poll. */
    private static void countedLoop() {
        while (true) {
            long hash = 1;
            for (int i = 0; i < 100_000_000; i++) {
                hash = hash * 31 + (hash >>> 7) + i;
            }
            sink = hash;
        }
    }
}
