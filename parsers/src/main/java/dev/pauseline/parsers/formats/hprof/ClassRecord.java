package dev.pauseline.parsers.formats.hprof;

import dev.pauseline.model.heapgraph.Author;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** A class as the dump describes it. Its superclass may come later, so {@link Classes} fills in what is inherited. */
final class ClassRecord {
    record Declared(String name, ValueType type) {}

    record Static(String name, ValueType type, long value) {}

    final long id;
    final String name;
    long superId;
    long loaderId;

    /** Its signers and its protection domain. */
    long[] otherIds = {};

    final List<Static> statics = new ArrayList<>();
    final List<Declared> declared = new ArrayList<>();

    /** Of a primitive array's class. */
    @Nullable
    ValueType element;

    boolean hasReferenceArrays;

    @Nullable
    Shape shape;

    /** The least distance from an instance to the object after it. */
    long leastGap = Long.MAX_VALUE;

    private @Nullable Author author;

    ClassRecord(long id, String name) {
        this.id = id;
        this.name = name;
    }

    Author author() {
        if (author == null) {
            author = isArray() && loaderId == 0 ? Author.JDK : Author.of(name, loaderId == 0);
        }
        return author;
    }

    boolean isArray() {
        return name.endsWith("[]");
    }

    Optional<Long> staticValue(String field) {
        return statics.stream()
                .filter(each -> each.name.equals(field))
                .map(Static::value)
                .findFirst();
    }

    /** What its Class object refers to. */
    long[] slots() {
        return LongStream.concat(
                        statics.stream()
                                .filter(each -> each.type == ValueType.REFERENCE)
                                .mapToLong(Static::value),
                        LongStream.concat(LongStream.of(superId, loaderId), LongStream.of(otherIds)))
                .toArray();
    }
}
