package dev.pauseline.parsers.live.reaching;

import dev.pauseline.parsers.formats.capture.Entry;
import java.io.IOException;
import java.lang.management.MemoryUsage;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.ToLongFunction;
import javax.management.ObjectName;
import javax.management.openmbean.CompositeData;

/** A JVM's memory pools, under the names that a capture has for them. */
public final class Pools {
    private static final ObjectName MEMORY = Connection.name("java.lang:type=Memory");
    private static final int ATTEMPTS = 3;

    private final Connection connection;
    private final Set<String> heapPools = new HashSet<>();
    private final Map<ObjectName, String> spaces = new LinkedHashMap<>();

    public Pools(Connection connection) throws IOException {
        this.connection = connection;
        for (ObjectName pool : connection.beans("MemoryPool")) {
            String name = pool.getKeyProperty("name");
            if (connection.get(pool, "Type", String.class).equals("HEAP")) {
                heapPools.add(name);
            }
            spaceOf(name).ifPresent(space -> spaces.put(pool, space));
        }
    }

    /** The pools are read one by one, so a collection can fall between them. Then they exceed the heap, read last. */
    public Entry.Memory sample() throws IOException {
        for (int attempt = 1; ; attempt++) {
            Map<String, Long> used = new TreeMap<>();
            long inHeapPools = 0;
            for (Map.Entry<ObjectName, String> pool : spaces.entrySet()) {
                long bytes = usage(pool.getKey(), "Usage").getUsed();
                used.put(pool.getValue(), bytes);
                inHeapPools += heapPools.contains(pool.getKey().getKeyProperty("name")) ? bytes : 0;
            }
            double time = connection.uptimeMillis() / 1000.0;
            MemoryUsage heap = usage(MEMORY, "HeapMemoryUsage");
            if (inHeapPools <= heap.getUsed()) {
                used.put(Entry.HEAP, heap.getUsed());
                return new Entry.Memory(time, used, heap.getCommitted());
            } else if (attempt == ATTEMPTS) {
                return new Entry.Memory(time, Map.of(Entry.HEAP, heap.getUsed()), heap.getCommitted());
            }
        }
    }

    /** The heap and the other pools together. */
    public static long committedBytes(Connection connection) throws IOException {
        return MemoryUsage.from(connection.get(MEMORY, "HeapMemoryUsage", CompositeData.class))
                        .getCommitted()
                + MemoryUsage.from(connection.get(MEMORY, "NonHeapMemoryUsage", CompositeData.class))
                        .getCommitted();
    }

    /** One figure of the pools in a notification, by space and for the whole heap. */
    public Map<String, Long> sizes(Map<String, MemoryUsage> byPool, ToLongFunction<MemoryUsage> figure) {
        Map<String, Long> sizes = new TreeMap<>();
        byPool.forEach((pool, usage) -> {
            spaceOf(pool).ifPresent(space -> sizes.put(space, figure.applyAsLong(usage)));
            if (heapPools.contains(pool)) {
                sizes.merge(Entry.HEAP, figure.applyAsLong(usage), Long::sum);
            }
        });
        return sizes;
    }

    private MemoryUsage usage(ObjectName bean, String attribute) throws IOException {
        return MemoryUsage.from(connection.get(bean, attribute, CompositeData.class));
    }

    private static Optional<String> spaceOf(String pool) {
        if (pool.contains("Eden")) {
            return Optional.of("eden");
        } else if (pool.contains("Survivor")) {
            return Optional.of("survivor");
        } else if (pool.contains("Young Gen")) {
            return Optional.of("young");
        } else if (pool.contains("Old Gen") || pool.contains("Tenured Gen")) {
            return Optional.of("old");
        }
        return pool.equals("Metaspace") ? Optional.of("metaspace") : Optional.empty();
    }
}
