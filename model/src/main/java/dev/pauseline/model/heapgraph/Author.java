package dev.pauseline.model.heapgraph;

import dev.pauseline.model.code.Libraries;
import java.util.List;

/** Who wrote a class, as far as that decides whether its fields can be to blame. */
public enum Author {
    JDK,

    /** Nobody would change these, any more than a HashMap. The field that holds the collection is to blame. */
    COLLECTION_LIBRARY,

    /** Any other library that is well known. */
    LIBRARY,

    /** The user, as far as is known. */
    OWN;

    private static final List<String> JDK_ALWAYS = List.of("java.", "jdk.", "sun.");

    /** Libraries use these too. */
    private static final List<String> JDK_IF_BOOT = List.of("javax.", "com.sun.");

    /** Many are shaded into other packages, so they count anywhere in a name. */
    private static final List<String> COLLECTIONS = List.of(
            "com.google.common.collect.",
            "com.google.common.cache.",
            "benmanes.caffeine.cache.",
            "commons.collections.",
            "commons.collections4.",
            "org.eclipse.collections.",
            "it.unimi.dsi.fastutil.",
            "gnu.trove.",
            "carrotsearch.hppc.",
            "org.agrona.collections.",
            "org.jctools.",
            "io.netty.util.collection.",
            "io.vavr.collection.",
            "kotlin.collections.",
            "kotlinx.collections.",
            "scala.collection.",
            "clojure.lang.Persistent",
            "springframework.util.ConcurrentReferenceHashMap",
            "springframework.util.ConcurrentLruCache");

    public static Author of(String className, boolean ofBootLoader) {
        for (String prefix : JDK_ALWAYS) {
            if (className.startsWith(prefix)) {
                return JDK;
            }
        }
        if (ofBootLoader && JDK_IF_BOOT.stream().anyMatch(className::startsWith)) {
            return JDK;
        }
        for (String library : COLLECTIONS) {
            if (className.contains(library)) {
                return COLLECTION_LIBRARY;
            }
        }
        return Libraries.nameOf(className).isPresent() ? LIBRARY : OWN;
    }

    /** Whether the code's fields and methods can be holders. */
    public boolean isApplication() {
        return this == LIBRARY || this == OWN;
    }
}
