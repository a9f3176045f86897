package dev.pauseline.parsers.live.sources;

import com.sun.management.GarbageCollectionNotificationInfo;
import com.sun.management.GcInfo;
import dev.pauseline.parsers.formats.capture.Entry;
import dev.pauseline.parsers.live.merging.EntryQueue;
import dev.pauseline.parsers.live.reaching.Connection;
import dev.pauseline.parsers.live.reaching.Pools;
import dev.pauseline.parsers.live.reaching.TargetClock;
import java.io.IOException;
import java.lang.management.MemoryUsage;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import javax.management.Notification;
import javax.management.ObjectName;
import javax.management.openmbean.CompositeData;

/**
 * The notifications of a JVM's collector beans. Making and sending one costs the JVM more than logging the collection
 * does, so they are asked for only once the log cannot be had.
 */
public final class Notifications {
    private final Connection connection;
    private final TargetClock clock;
    private final Pools pools;
    private final EntryQueue entries;
    private final List<ObjectName> beans;

    /** A notification's id is its bean's count of collections. */
    private final Map<String, Long> lastIds = new HashMap<>();

    private boolean subscribed;

    public Notifications(Connection connection, TargetClock clock, Pools pools, EntryQueue entries) throws IOException {
        this.connection = connection;
        this.clock = clock;
        this.pools = pools;
        this.entries = entries;
        this.beans = connection.beans("GarbageCollector");
    }

    public List<String> beanNames() {
        return beans.stream().map(Notifications::nameOf).toList();
    }

    public void subscribe() throws IOException {
        if (subscribed) {
            return;
        }
        subscribed = true;
        for (ObjectName bean : beans) {
            connection.listen(bean, (notification, handback) -> receive(notification));
            long count = count(bean);
            synchronized (this) {
                lastIds.putIfAbsent(nameOf(bean), count);
            }
        }
    }

    public long collectionCount() throws IOException {
        long total = 0;
        for (ObjectName bean : beans) {
            total += count(bean);
        }
        return total;
    }

    /** Waits until every collection so far has been notified, since notifications lag. */
    public void catchUp(Duration limit) throws IOException, InterruptedException {
        long deadline = System.nanoTime() + limit.toNanos();
        for (ObjectName bean : subscribed ? beans : List.<ObjectName>of()) {
            long count = count(bean);
            synchronized (this) {
                while (lastIds.getOrDefault(nameOf(bean), count) < count && deadline - System.nanoTime() > 0) {
                    TimeUnit.NANOSECONDS.timedWait(this, deadline - System.nanoTime());
                }
            }
        }
    }

    private synchronized void receive(Notification notification) {
        if (!notification.getType().equals(GarbageCollectionNotificationInfo.GARBAGE_COLLECTION_NOTIFICATION)) {
            return;
        }
        var info = GarbageCollectionNotificationInfo.from((CompositeData) notification.getUserData());
        GcInfo gc = info.getGcInfo();
        long offset = clock.gcInfoOffsetMillis(gc.getEndTime(), notification.getTimeStamp());
        double start = (gc.getStartTime() + offset) / 1000.0;
        long lost = gc.getId() - lastIds.getOrDefault(info.getGcName(), gc.getId()) - 1;
        if (lost > 0) {
            entries.warnUnlessRecorded(start, "the JVM dropped " + lost + " notifications of " + info.getGcName());
        }
        entries.add(new Entry.Notification(
                info.getGcName(),
                info.getGcAction(),
                info.getGcCause(),
                start,
                Math.max(start, (gc.getEndTime() + offset) / 1000.0),
                pools.sizes(gc.getMemoryUsageBeforeGc(), MemoryUsage::getUsed),
                pools.sizes(gc.getMemoryUsageAfterGc(), MemoryUsage::getUsed),
                pools.sizes(gc.getMemoryUsageAfterGc(), MemoryUsage::getCommitted)));
        lastIds.merge(info.getGcName(), gc.getId(), Math::max);
        notifyAll();
    }

    private long count(ObjectName bean) throws IOException {
        return connection.get(bean, "CollectionCount", Long.class);
    }

    private static String nameOf(ObjectName bean) {
        return bean.getKeyProperty("name");
    }
}
