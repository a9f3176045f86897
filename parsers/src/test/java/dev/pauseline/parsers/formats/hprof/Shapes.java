package dev.pauseline.parsers.formats.hprof;

import com.sun.management.HotSpotDiagnosticMXBean;
import java.lang.management.ManagementFactory;
import java.lang.ref.SoftReference;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.Timer;
import java.util.TimerTask;
import java.util.TreeMap;
import java.util.WeakHashMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.management.ObjectName;

/**
 * A program that plants one shape of holder after another, and dumps its heap to NAME.hprof each time. NAME.histogram
 * has the JVM's own count of that heap, and NAME.freed the bytes that it lost when the holder was dropped.
 */
@SuppressWarnings({"UnusedVariable", "JdkObsolete", "ClassCanBeStatic"}) // The fields are only there to be dumped.
public final class Shapes {
    static final String SECRET = "pw9Zq4Kx";
    static final int COUNT = 20_000;

    private static final ThreadLocal<List<Item>> SCRATCH = ThreadLocal.withInitial(ArrayList::new);
    private static final List<Runnable> UNDO = new ArrayList<>();
    private static Object store;
    private static Object index;
    private static volatile Object sink;

    static final class Item {
        final long number;
        final short kind = (short) COUNT;
        final byte[] payload = new byte[280];
        final String owner;

        Item(int number) {
            this.number = number;
            owner = SECRET + number;
        }
    }

    static final class Node {
        final Item item;
        Node next;
        Node previous;
        List<Node> children;

        Node(int number) {
            item = new Item(number);
        }
    }

    static final class OwnList {
        Node head;
        Node tail;
    }

    static final class Service {
        final Map<Integer, Item> cache = new ConcurrentHashMap<>();
    }

    /** A container's wrapper, of which there are many. */
    static final class Bean {
        final Object target;

        Bean(Object target) {
            this.target = target;
        }
    }

    static final class Order {
        final String currency = new String((SECRET + " of the realm").toCharArray());
        final List<Object> notes = new ArrayList<>(64);
    }

    static final class Reminder extends TimerTask {
        final Item item = new Item(0);

        @Override
        public void run() {}
    }

    static final class Worker extends Thread {
        final List<Item> backlog = items(COUNT);

        @Override
        public void run() {
            List<Item> own = backlog;
            parkUntilInterrupted();
            sink = own.size();
        }
    }

    /** Public, because each copy of it is in a loader of its own. */
    public static final class Plugin {
        public static Object state;
    }

    private Shapes() {}

    public static void main(String[] names) throws Exception {
        histogram();
        for (String name : names) {
            plant(name);
            ManagementFactory.getPlatformMXBean(HotSpotDiagnosticMXBean.class).dumpHeap(name + ".hprof", true);
            if (!name.equals("growing")) {
                Files.writeString(Path.of(name + ".histogram"), histogram());
                long before = used();
                UNDO.forEach(Runnable::run);
                UNDO.clear();
                store = null;
                index = null;
                // The JVM lets go of a thread's object a little after the thread has ended.
                for (int tries = 0; tries < 500 && !name.equals("nothing") && before - used() < 1 << 20; tries++) {
                    Thread.sleep(20);
                }
                Files.writeString(Path.of(name + ".freed"), Long.toString(before - used()));
            }
        }
        System.exit(0);
    }

    private static void plant(String name) throws Exception {
        switch (name) {
            case "nothing" -> {}
            case "treeMap" -> store = keyed(new TreeMap<>());
            case "linkedMap" -> store = keyed(new LinkedHashMap<>());
            case "linkedList" -> store = new LinkedList<>(items(COUNT));
            case "nestedMaps" -> store = items(COUNT).stream().collect(Collectors.groupingBy(item -> item.number % 5));
            case "weakMap" -> {
                Map<Item, Object> selfHeld = new WeakHashMap<>();
                items(COUNT).forEach(item -> selfHeld.put(item, List.of(item)));
                store = selfHeld;
            }
            case "lambdas" ->
                store = items(COUNT).stream()
                        .<Runnable>map(item -> () -> sink = item)
                        .toList();
            case "oneArray" -> store = new long[1 << 20];
            case "ownList" -> store = ownList();
            case "ownTree" -> store = ownTree();
            case "bean" -> {
                Service service = new Service();
                keyed(service.cache);
                store = IntStream.range(0, 100)
                        .mapToObj(i -> new Bean(i == 50 ? service : new Object()))
                        .toList();
            }
            case "tenants" ->
                store = Stream.generate(Service::new)
                        .limit(40)
                        .map(tenant -> {
                            items(COUNT / 40).forEach(item -> tenant.cache.put((int) item.number, item));
                            return tenant;
                        })
                        .toList();
            case "shared" -> {
                List<Item> items = items(COUNT);
                store = new LinkedList<>(items);
                index = new HashSet<>(items);
            }
            case "threadLocal" -> {
                ExecutorService pool = Executors.newFixedThreadPool(20);
                pool.invokeAll(Collections.nCopies(20, () -> SCRATCH.get().addAll(items(COUNT / 20))));
                UNDO.add(() -> stop(pool));
            }
            case "executor" -> {
                ExecutorService pool = Executors.newFixedThreadPool(1);
                pool.execute(Shapes::parkUntilInterrupted);
                items(COUNT).forEach(item -> sink = pool.submit(() -> item));
                sink = null;
                store = pool;
                UNDO.add(() -> stop((ExecutorService) store));
            }
            case "timer" -> {
                Timer timer = new Timer();
                IntStream.range(0, COUNT).forEach(i -> timer.schedule(new Reminder(), 1_000_000));
                UNDO.add(() -> ((Timer) store).cancel());
                store = timer;
            }
            case "threadField" -> start(new Worker());
            case "local" -> {
                CountDownLatch ready = new CountDownLatch(1);
                start(new Thread(() -> importAll(ready), SECRET));
                ready.await();
            }
            case "loaders" -> store = List.of(plugin(), plugin(), plugin());
            case "soft" -> store = items(COUNT).stream().map(SoftReference::new).toList();
            case "waste" -> store = Stream.generate(Order::new).limit(COUNT).toList();
            case "growing" -> {
                index = new long[2 << 20];
                store = items(COUNT / 4);
            }
            case "grown" -> store = items(COUNT);
            case "outOfMemory" -> fill();
            default -> throw new IllegalArgumentException(name);
        }
    }

    private static List<Item> items(int count) {
        return IntStream.range(0, count).mapToObj(Item::new).collect(Collectors.toCollection(ArrayList::new));
    }

    private static Map<Integer, Item> keyed(Map<Integer, Item> map) {
        items(COUNT).forEach(item -> map.put((int) item.number, item));
        return map;
    }

    private static OwnList ownList() {
        OwnList list = new OwnList();
        list.head = new Node(0);
        list.tail = list.head;
        for (int i = 1; i < COUNT; i++) {
            list.tail.next = new Node(i);
            list.tail.next.previous = list.tail;
            list.tail = list.tail.next;
        }
        return list;
    }

    private static Node ownTree() {
        List<Node> nodes = IntStream.range(0, COUNT).mapToObj(Node::new).toList();
        nodes.forEach(node -> node.children = new ArrayList<>());
        IntStream.range(1, COUNT).forEach(i -> nodes.get((i - 1) / 3).children.add(nodes.get(i)));
        return nodes.get(0);
    }

    private static void importAll(CountDownLatch ready) {
        List<Item> imported = items(COUNT);
        ready.countDown();
        parkUntilInterrupted();
        sink = imported.size();
    }

    private static void fill() {
        List<Item> all = new LinkedList<>();
        store = all;
        try {
            while (all.add(new Item(0))) {
                Thread.onSpinWait();
            }
        } catch (OutOfMemoryError expected) {
            Runtime.getRuntime().halt(0);
        }
    }

    private static Object plugin() throws ReflectiveOperationException {
        URL home = Shapes.class.getProtectionDomain().getCodeSource().getLocation();
        Class<?> plugin = new URLClassLoader(new URL[] {home}, null).loadClass(Plugin.class.getName());
        plugin.getField("state").set(null, items(COUNT / 3));
        return plugin.getConstructor().newInstance();
    }

    private static void parkUntilInterrupted() {
        while (!Thread.currentThread().isInterrupted()) {
            LockSupport.park();
        }
    }

    private static void start(Thread thread) {
        thread.start();
        while (thread.getState() != Thread.State.WAITING) {
            LockSupport.parkNanos(1_000_000);
        }
        UNDO.add(() -> {
            thread.interrupt();
            while (thread.isAlive()) {
                LockSupport.parkNanos(1_000_000);
            }
        });
    }

    private static void stop(ExecutorService pool) {
        pool.shutdownNow();
        while (Thread.getAllStackTraces().keySet().stream()
                .anyMatch(thread -> thread.getName().startsWith("pool-"))) {
            LockSupport.parkNanos(1_000_000);
        }
    }

    private static long used() {
        System.gc();
        return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
    }

    private static String histogram() throws Exception {
        return (String) ManagementFactory.getPlatformMBeanServer()
                .invoke(
                        new ObjectName("com.sun.management:type=DiagnosticCommand"),
                        "gcClassHistogram",
                        new Object[] {new String[0]},
                        new String[] {String[].class.getName()});
    }
}
