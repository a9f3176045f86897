package dev.pauseline.parsers.formats.jfr;

import dev.pauseline.model.build.EventDraft;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Adds the summaries and statistics of one GC id to the pauses and cycles that they describe. */
final class CollectionDetails {

    private final Configuration configuration;
    private final NavigableMap<Long, EventDraft> pauses = new TreeMap<>();
    private final NavigableMap<Long, EventDraft> collections = new TreeMap<>();

    CollectionDetails(Configuration configuration) {
        this.configuration = configuration;
    }

    void addPause(Span span, EventDraft pause) {
        pauses.put(span.start(), pause);
    }

    void addCollection(Span span, EventDraft pauseOrCycle) {
        collections.put(span.start(), pauseOrCycle);
    }

    void read(Detail detail) {
        boolean ofPause =
                detail.type().equals("jdk.GCCPUTime") || detail.type().equals("jdk.ShenandoahEvacuationInformation");
        EventDraft owner = ownerAt(detail.nanos(), ofPause);
        if (owner != null) {
            detail.content().addTo(owner, configuration);
        }
    }

    private @Nullable EventDraft ownerAt(long nanos, boolean ofPause) {
        NavigableMap<Long, EventDraft> owners =
                (ofPause && !pauses.isEmpty()) || collections.isEmpty() ? pauses : collections;
        // A summary can be stamped just outside what it describes.
        Map.Entry<Long, EventDraft> owner = owners.floorEntry(nanos);
        owner = owner == null ? owners.firstEntry() : owner;
        return owner == null ? null : owner.getValue();
    }
}
