package dev.pauseline.parsers.formats.jfr.chunk;

import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A self-contained part of a recording. After its header it is a row of records, each of which starts with its size and
 * its type. One record is the table of types, some are checkpoints that list constants, and the rest are events.
 *
 * <p>The JDK's own parser makes objects of every event and constant, and finds a field by comparing names. This passes
 * over the events that nobody wants by their size, and decodes a part only when it is asked for.
 *
 * <p>Where the bytes do not fit, the constructor and {@link #read} throw a {@link DamagedChunkException}.
 */
public final class Chunk {
    /** Says, once for each type that occurs, what reads its events. */
    public interface Readers {
        /** Null to pass them over. */
        @Nullable
        Consumer<Struct> of(Type type);
    }

    private record Reading(Type type, @Nullable Consumer<Struct> reader) {}

    private static final long METADATA = 0;
    private static final long CHECKPOINT = 1;

    private final Cursor in;
    private final Values values;
    private final Metadata metadata;

    /** The bytes begin with the header. */
    public Chunk(ChunkHeader header, byte[] bytes) {
        in = new Cursor(bytes);
        values = new Values(header, in);
        enter(header.metadataOffset(), METADATA);
        // The table's own id.
        in.whole();
        metadata = new Metadata(in);
        for (long position = header.checkpointOffset(); position != 0; ) {
            position = readCheckpoint(position);
        }
    }

    public ChunkHeader header() {
        return values.header;
    }

    /** The counter at the last checkpoint, which a JVM writes as it ends or flushes the chunk. */
    public long lastTicks() {
        in.moveTo(values.header.checkpointOffset());
        endOfRecord();
        in.whole();
        return in.whole();
    }

    public Collection<Type> types() {
        return metadata.types().values();
    }

    /** Gives the events in the order of the file, which is that of time only within one thread. */
    public void read(Readers readers) {
        Map<Long, Reading> readings = new HashMap<>();
        Reading last = null;
        for (in.moveTo(ChunkHeader.BYTES); !in.atEnd(); ) {
            last = readRecord(last, readings, readers);
        }
    }

    private @Nullable Reading readRecord(@Nullable Reading last, Map<Long, Reading> readings, Readers readers) {
        long end = endOfRecord();
        long id = in.whole();
        Reading reading = last != null && last.type.id() == id ? last : readings.get(id);
        if (reading == null) {
            Type type = metadata.types().get(id);
            if (type != null && type.isEvent) {
                reading = new Reading(type, readers.of(type));
                readings.put(id, reading);
            }
        }
        if (reading != null && reading.reader != null) {
            reading.reader.accept(values.struct(reading.type, Struct.NO_KEY));
        }
        in.moveTo(end);
        return reading;
    }

    private long endOfRecord() {
        int start = in.position();
        long size = in.whole();
        if (size <= 0) {
            throw new DamagedChunkException("a record without a size");
        }
        return start + size;
    }

    /** Moves into a record of this type, past its start time and duration, and returns where it ends. */
    private long enter(long position, long type) {
        in.moveTo(position);
        long end = endOfRecord();
        if (in.whole() != type) {
            throw new DamagedChunkException("another record than the one pointed to");
        }
        in.whole();
        in.whole();
        return end;
    }

    /** Each checkpoint points back to the one before it. Returns that one's position, or 0 for none. */
    private long readCheckpoint(long position) {
        long end = enter(position, CHECKPOINT);
        long distance = in.whole();
        // Why it was written.
        in.oneByte();
        for (int pools = in.count(); pools > 0; pools--) {
            Type type = metadata.typeOf(in.whole());
            for (int left = in.count(); left > 0; left--) {
                readConstant(type, in.whole());
            }
        }
        if (in.position() != end || distance > 0) {
            throw new DamagedChunkException("a checkpoint that does not fit its place");
        }
        return distance == 0 ? 0 : position + distance;
    }

    private void readConstant(Type type, long key) {
        if (type.kind != Type.Kind.STRING) {
            type.constants.put(key, values.struct(type, key));
            return;
        }
        String text = in.string(Map.of());
        if (text != null) {
            values.pooledStrings.put(key, text);
        }
    }
}
