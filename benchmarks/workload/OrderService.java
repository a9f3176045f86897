import java.io.IOException;
import java.io.PrintWriter;
import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;
import java.lang.ref.WeakReference;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.concurrent.locks.LockSupport;

/**
 * The program behind the bundled sample: a healthy service, and one bulk export that nearly takes it down.
 *
 * <pre>java OrderService SECONDS LATENCY_CSV</pre>
 *
 * A request is due every 20 ms, and its latency counts from then. One of them waits for a slow payment provider, which
 * is a spike that no collection causes. The export starts after 60% of the run. It indexes the catalogue with fresh
 * objects, which fills the remembered sets, and keeps large buffers, until G1 needs a full collection. Then it ends and
 * lets go of everything.
 */
public final class OrderService {
    private static final long MILLISECOND = 1_000_000;
    private static final int TICK_MILLIS = 20;
    static final long TICK_NANOS = TICK_MILLIS * MILLISECOND;

    /** Written to so that the compiler cannot remove an allocation. */
    static volatile Object sink;

    private final Catalogue catalogue = new Catalogue();
    private final Storefront storefront = new Storefront();
    private final Checkout checkout = new Checkout();
    private final Sessions sessions = new Sessions();

    public static void main(String[] args) throws IOException {
        int seconds = Integer.parseInt(args[0]);
        OrderService service = new OrderService();
        Thread export = new Thread(() -> new BulkExport(service.catalogue).runAfter(0.6 * seconds), "bulk-export");
        export.setDaemon(true);
        export.start();
        Thread.currentThread().setName("http-1");
        service.serve(seconds * 1000 / TICK_MILLIS, args[1]);
    }

    private void serve(int requests, String latencyFile) throws IOException {
        long[] latencies = new long[requests];
        int warmUp = 100;
        Instant first = Instant.now().plusMillis(warmUp * TICK_MILLIS);
        long start = System.nanoTime() + warmUp * TICK_NANOS;
        for (int i = -warmUp; i < requests; i++) {
            long due = start + i * TICK_NANOS;
            waitUntil(due);
            catalogue.loadSome();
            double now = i * TICK_MILLIS / 1e3;
            handle(1 + 0.25 * Math.sin(now / 14) + 0.1 * Math.sin(now / 3.3), i == requests / 3);
            if (i >= 0) {
                latencies[i] = System.nanoTime() - due;
            }
        }
        write(latencies, first, latencyFile);
    }

    private void handle(double load, boolean slowProvider) {
        for (int i = 0; i < 10 * load; i++) {
            sessions.touch();
            storefront.productPage();
            storefront.search();
            checkout.placeOrder();
        }
        if (slowProvider) {
            waitUntil(System.nanoTime() + 120 * MILLISECOND);
        }
    }

    private static void write(long[] latencies, Instant first, String file) throws IOException {
        try (PrintWriter out = new PrintWriter(file, "UTF-8")) {
            out.println("timestamp,latency_ms");
            for (int i = 0; i < latencies.length; i++) {
                Instant due = Instant.ofEpochMilli(first.toEpochMilli() + (long) i * TICK_MILLIS);
                out.printf(Locale.ROOT, "%s,%.1f%n", due, latencies[i] / (double) MILLISECOND);
            }
        }
    }

    static void waitUntil(long nanos) {
        for (long left = nanos - System.nanoTime(); left > 0; left = nanos - System.nanoTime()) {
            LockSupport.parkNanos(left);
        }
    }
}

final class Size {
    static final int KB = 1024;
    static final int MB = KB * KB;
}

final class Product {
    final byte[] description = new byte[700];
    Object indexEntry;
}

final class Catalogue {
    final Product[] products = new Product[120_000];
    private int loaded;

    void loadSome() {
        for (int i = 0; i < 400 && loaded < products.length; i++) {
            products[loaded++] = new Product();
        }
    }
}

final class Sessions {
    private final Random random = new Random(1);
    private final Object[] sessions = new Object[3_000];
    private final Object[] listeners = new Object[2_000];

    void touch() {
        sessions[random.nextInt(sessions.length)] = new byte[Size.KB + random.nextInt(2 * Size.KB)];
        listeners[random.nextInt(listeners.length)] = new WeakReference<>(new Object());
    }
}

final class Storefront {
    private final Random random = new Random(2);
    private final Object[] cache = new Object[12_000];

    void productPage() {
        Templates.render(60 + random.nextInt(40));
        if (random.nextInt(10) < 7) {
            cache[random.nextInt(cache.length)] = new byte[2 * Size.KB + random.nextInt(2 * Size.KB)];
        }
    }

    void search() {
        for (int hit = 40 + random.nextInt(40); hit > 0; hit--) {
            OrderService.sink = new int[Size.KB / Integer.BYTES];
        }
        Templates.render(20 + random.nextInt(20));
    }
}

final class Checkout {
    private final Random random = new Random(3);

    void placeOrder() {
        Json.parse(30 + random.nextInt(30));
        priceBasket();
        Templates.render(10 + random.nextInt(10));
    }

    private void priceBasket() {
        for (int item = 20 + random.nextInt(20); item > 0; item--) {
            OrderService.sink = new long[Size.KB / Long.BYTES];
        }
    }
}

final class Templates {
    private static final String PARAGRAPH = "x".repeat(Size.KB);

    static void render(int paragraphs) {
        for (int i = 0; i < paragraphs; i++) {
            OrderService.sink = PARAGRAPH.repeat(2);
        }
    }
}

final class Json {
    static void parse(int values) {
        for (int i = 0; i < values; i++) {
            OrderService.sink = new char[Size.KB];
        }
    }
}

final class BulkExport {
    private record IndexEntry(Product product, Product related, byte[] row) {}

    private final Random random = new Random(4);
    private final Product[] products;
    private final List<byte[]> pages = new ArrayList<>();

    BulkExport(Catalogue catalogue) {
        products = catalogue.products;
    }

    void runAfter(double seconds) {
        long start = System.nanoTime() + (long) (seconds * 1e9);
        OrderService.waitUntil(start);
        try {
            while (fullCollections() == 0) {
                double elapsed = (System.nanoTime() - start) / 1e9;
                index((int) Math.min(3_000, 150 * elapsed));
                if (random.nextDouble() < elapsed / 150) {
                    bufferPage();
                }
                OrderService.waitUntil(System.nanoTime() + OrderService.TICK_NANOS);
            }
        } finally {
            pages.clear();
            for (Product product : products) {
                product.indexEntry = null;
            }
        }
    }

    private void index(int count) {
        for (int i = 0; i < count; i++) {
            Product product = anyProduct();
            product.indexEntry = new IndexEntry(product, anyProduct(), new byte[200]);
        }
    }

    private void bufferPage() {
        pages.add(new byte[Size.MB + random.nextInt(2 * Size.MB)]);
    }

    private Product anyProduct() {
        return products[random.nextInt(products.length)];
    }

    private static long fullCollections() {
        return ManagementFactory.getGarbageCollectorMXBeans().stream()
                .filter(collector -> collector.getName().equals("G1 Old Generation"))
                .mapToLong(GarbageCollectorMXBean::getCollectionCount)
                .sum();
    }
}
