package dev.pauseline.model.heapgraph;

import java.util.List;

/**
 * A class of a dump.
 *
 * @param name as in source code: "byte[]", "java.util.HashMap$Node"
 * @param nameIndex the index of the first class of this name; several loaders may have defined one
 * @param loader the object, or {@link HeapGraph#NONE} for the boot loader
 * @param baseBytes the size of an instance, or of an array's header
 * @param elementBytes 0 unless it is an array
 * @param staticBytes what its static fields add to its Class object
 * @param fields of an instance, in the order of its slots
 * @param statics in the order of the slots of its Class object
 */
public record HeapClass(
        String name,
        int nameIndex,
        Role role,
        Author author,
        Part part,
        int loader,
        int baseBytes,
        int elementBytes,
        int staticBytes,
        List<Field> fields,
        List<Field> statics) {

    /** What its instances are to the collector, or to the search for a holder. */
    public enum Role {
        PLAIN,
        REFERENCE_ARRAY,
        PRIMITIVE_ARRAY,
        STRING,
        LOADER,
        SOFT_REFERENCE,
        FINAL_REFERENCE,
        THREAD_LOCAL_ENTRY
    }

    /** What its instances are to a collection. */
    public enum Part {
        CONTENT,
        COLLECTION,

        /** A table or a node. */
        INSIDE;

        public static Part of(String name, Role role, Author author, boolean hasReferences) {
            boolean keepsOthers = author == Author.COLLECTION_LIBRARY
                    || name.startsWith("java.util.")
                    || name.startsWith("java.lang.ref.")
                    || name.startsWith("java.lang.ThreadLocal$");
            if (role == Role.REFERENCE_ARRAY) {
                return INSIDE;
            }
            return !keepsOthers || !hasReferences ? CONTENT : name.contains("$") ? INSIDE : COLLECTION;
        }
    }

    public boolean isArray() {
        return elementBytes > 0;
    }

    /** Whether it is an ordinary class of the application, whose instances are things rather than ways to keep them. */
    public boolean isApplication() {
        return author.isApplication() && !isArray();
    }

    public boolean isOwn() {
        return author == Author.OWN && !isArray();
    }

    public boolean isContainer() {
        return part != Part.CONTENT;
    }
}
