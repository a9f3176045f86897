import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/**
 * The program behind the bundled sample: a healthy service, and one bulk export that nearly takes it down.
 *
 * <pre>java OrderService SECONDS</pre>
 *
 * The export starts after 60% of the run. It indexes the catalogue with fresh objects, which fills the remembered
 * sets, and keeps large buffers, until G1 needs a full collection. Then it ends and lets go of everything.
 */
public final class OrderService {
    private static final int KB = 1024;
    private static final int MB = KB * KB;
    private static final int TICK_MILLIS = 20;

    private static final class Product {
        final byte[] description = new byte[700];
        Object indexEntry;
    }

    private record IndexEntry(Product product, Product related, byte[] row) {}

    /** Written to so that the compiler cannot remove an allocation. */
    static volatile Object sink;

    private final Random random = new Random(1);
    private final Product[] catalogue = new Product[120_000];
    private final Object[] sessions = new Object[3_000];
    private final Object[] cache = new Object[12_000];
    private final Object[] listeners = new Object[2_000];
    private final List<Object> export = new ArrayList<>();
    private boolean exported;

    public static void main(String[] args) throws InterruptedException {
        new OrderService().run(Integer.parseInt(args[0]));
    }

    private void run(int seconds) throws InterruptedException {
        long start = System.nanoTime();
        int loaded = 0;
        for (double now = 0; now < seconds; now = (System.nanoTime() - start) / 1e9) {
            for (int i = 0; i < 400 && loaded < catalogue.length; i++) {
                catalogue[loaded++] = new Product();
            }
            serve(1 + 0.25 * Math.sin(now / 14) + 0.1 * Math.sin(now / 3.3));
            if (now > 0.6 * seconds && !exported) {
                export(now - 0.6 * seconds);
            }
            Thread.sleep(TICK_MILLIS);
        }
    }

    private void serve(double load) {
        for (int request = 0; request < 280 * load; request++) {
            sink = new byte[16 * KB];
        }
        for (int i = 0; i < 12 * load; i++) {
            sessions[random.nextInt(sessions.length)] = new byte[KB + random.nextInt(2 * KB)];
            listeners[random.nextInt(listeners.length)] = new WeakReference<>(new Object());
        }
        for (int i = 0; i < 7 * load; i++) {
            cache[random.nextInt(cache.length)] = new byte[2 * KB + random.nextInt(2 * KB)];
        }
    }

    private void export(double elapsed) {
        if (fullCollections() > 0) {
            endExport();
            return;
        }
        try {
            for (int i = 0; i < Math.min(3_000, 150 * elapsed); i++) {
                Product product = anyProduct();
                product.indexEntry = new IndexEntry(product, anyProduct(), new byte[200]);
            }
            if (random.nextDouble() < elapsed / 150) {
                export.add(new byte[MB + random.nextInt(2 * MB)]);
            }
        } catch (OutOfMemoryError tooMuch) {
            endExport();
        }
    }

    private void endExport() {
        export.clear();
        for (Product product : catalogue) {
            product.indexEntry = null;
        }
        exported = true;
    }

    private Product anyProduct() {
        return catalogue[random.nextInt(catalogue.length)];
    }

    private static long fullCollections() {
        return ManagementFactory.getGarbageCollectorMXBeans().stream()
                .filter(collector -> collector.getName().equals("G1 Old Generation"))
                .mapToLong(GarbageCollectorMXBean::getCollectionCount)
                .sum();
    }
}
