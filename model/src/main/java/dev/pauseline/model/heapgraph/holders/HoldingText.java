package dev.pauseline.model.heapgraph.holders;

import dev.pauseline.model.code.TypeNames;
import dev.pauseline.model.heapgraph.ClassCensus;
import dev.pauseline.model.text.Units;
import dev.pauseline.model.text.Wording;
import java.util.List;
import java.util.Locale;

/** Puts a {@link Holding} into words. */
final class HoldingText {
    private static final long MILLION = 1_000_000;
    private static final List<String> COLLECTIONS = List.of("Map", "List", "Set", "Queue", "Deque", "Cache", "[]");

    private final Holding holding;
    private final Holder holder;

    HoldingText(Holding holding) {
        this.holding = holding;
        this.holder = holding.holder();
    }

    String sentence() {
        String amount = Wording.share(holding.percent()) + " of the heap ("
                + Units.bytes((double) holding.retainedBytes()) + ")";
        String holds = (holding.container().isEmpty() && holding.elementCount() > 1 ? ", with " : ", ") + contents()
                + ", holds " + amount;
        String sentence = switch (holder.kind()) {
            case STATIC_FIELD, INSTANCE_FIELD -> holder.brief() + holds;
            case THREAD_LOCAL ->
                "The ThreadLocal " + holder.brief() + ", with " + elements() + " in its threads, holds " + amount;
            case LOCAL_VARIABLE -> "A local variable of " + holder.brief() + threads() + holds;
            case JDK ->
                holder.equals(Holder.CLASSES)
                        ? "The loaded classes and their loaders hold " + amount
                        : Wording.capitalised(jdkHolder()) + " holds " + elements() + ", " + amount;
            case FINALIZER -> "The queue for finalizers holds " + elements() + ", " + amount;
            case SOFT_FIELD -> holder.brief() + " holds " + elements() + " by soft references, " + amount;
            case SOFT -> "Soft references hold " + elements() + ", " + amount;
        };
        return sentence + loaders() + sharers()
                + holding.ownClass()
                        .map(type -> plural(simple(type)))
                        .or(() -> holding.within().map(Holder::brief))
                        .map(place -> ". Most of that is in " + place)
                        .orElse("")
                + holding.ownField()
                        .map(field -> ". It belongs to " + Holder.of(field).brief())
                        .orElse("") + ".";
    }

    private String threads() {
        return holding.threadCount() > 1
                ? " in " + Units.count(holding.threadCount(), "thread")
                : holding.thread().map(thread -> " in " + thread.label()).orElse("");
    }

    private String loaders() {
        return holding.leakedLoaders() == 0
                ? ""
                : ", by keeping " + Units.count(holding.leakedLoaders(), "class loader") + " alive";
    }

    private String sharers() {
        return holding.sharers().isEmpty()
                ? ""
                : ", together with "
                        + Wording.list(holding.sharers().stream()
                                .limit(3)
                                .map(Holder::brief)
                                .toList());
    }

    private String jdkHolder() {
        PathStep first = holding.path().get(0);
        return first.field()
                .map(field -> "the JDK's " + Holder.of(field).brief())
                .orElse(first.way());
    }

    String contents() {
        if (holder.equals(Holder.CLASSES)) {
            return "classes, constants and loaders";
        }
        return holding.container()
                .map(type -> type.startsWith("java.util.ImmutableCollections$")
                        ? simple(type).replaceAll("[N12]+$", "")
                        : simple(type))
                .map(type -> withArticle(type)
                        + (COLLECTIONS.stream().anyMatch(type::endsWith) ? " of " : " with ")
                        + elements())
                .orElseGet(this::elements);
    }

    private String elements() {
        long count = holding.elementCount();
        String type = simple(holding.element());
        if (count == 1) {
            return withArticle(type);
        }
        return (count < MILLION
                        ? Units.count(count)
                        : Units.number(Math.round(10.0 * count / MILLION) / 10.0) + " million")
                + " " + plural(type);
    }

    /** "Session" for "com.example.Shop$Session". An anonymous class or a lambda keeps its outer class. */
    static String simple(String type) {
        String inPackage = TypeNames.withoutPackage(type);
        String inner = inPackage.substring(inPackage.lastIndexOf('$') + 1);
        return inner.isEmpty() || !Character.isLetter(inner.charAt(0)) || inPackage.contains("$$") ? inPackage : inner;
    }

    private static String withArticle(String type) {
        return (!type.isEmpty() && "AEIOaeio".indexOf(type.charAt(0)) >= 0 ? "an " : "a ") + type;
    }

    /** A class's name must stay whole, so that it can be searched for. */
    private static String plural(String type) {
        if (type.endsWith("[]")) {
            return type + " arrays";
        }
        return type.matches("\\w*[a-rt-wz]") && !type.matches(".*(ch|sh|ta)") ? type + "s" : type + " objects";
    }

    String advice() {
        String name = holder.brief();
        if (holder.equals(Holder.CLASSES)) {
            return "Find what keeps generating or looking up classes, such as proxies or scripts, and reuse them";
        } else if (holding.leakedLoaders() > 0) {
            return "Let go of what " + (holder.isMember() ? name : jdkHolder())
                    + " has from each class loader when its code is unloaded. One object keeps all of its loader's classes and static fields";
        }
        String advice = switch (holder.kind()) {
            case STATIC_FIELD, INSTANCE_FIELD -> fieldAdvice(name);
            case THREAD_LOCAL ->
                "Call remove() on " + name + " when a task ends. A pool's threads keep their values for ever";
            case LOCAL_VARIABLE ->
                holding.threadCount() >= ClassCensus.MANY
                        ? "Limit how many threads are in " + name
                                + " at once, and see in their stack what they wait for"
                        : "Make " + name
                                + " work in batches or as a stream, so that it does not keep everything at once";
            case JDK ->
                "Find where the " + simple(holding.element())
                        + " objects are handed to the JDK, and close, cancel or remove them";
            case FINALIZER ->
                "Close the " + simple(holding.element())
                        + " objects yourself and remove finalize(), or find what blocks the finalizer's thread";
            case SOFT_FIELD, SOFT ->
                "The collector frees softly held objects before the heap runs out. A limit on their number would spare it that work";
        };
        return holding.sharers().isEmpty()
                ? advice
                : advice + ". The same goes for the other holders: dropping one alone frees little";
    }

    private String fieldAdvice(String name) {
        String container = holding.container().orElse("");
        String words = (holder.name() + " " + holding.element() + " " + container).toLowerCase(Locale.ROOT);
        if (container.contains("Executor") || container.endsWith("Queue")) {
            return "Bound the queue of " + name + ", and find out why it fills faster than it is worked off";
        } else if (holding.library().isPresent() && words.contains("session")) {
            return "Give sessions a timeout, or a shorter one, and make none for clients that do not come back";
        } else if (words.contains("cache")) {
            return "Give "
                    + holding.ownField()
                            .map(field -> Holder.of(field).brief())
                            .or(() -> holding.library()
                                    .map(library -> library + "'s cache of "
                                            + plural(simple(holding.ownClass().orElse(holding.element())))))
                            .orElse(name)
                    + " a maximum size or an expiry";
        } else if (words.contains("listener") || words.contains("observer") || words.contains("subscriber")) {
            return "Remove each listener from " + name + " when its owner is done";
        }
        return holding.elementCount() == 1
                ? "Make " + name + " smaller, or let go of it when it is no longer needed"
                : "Remove what is no longer needed from "
                        + holding.within().map(field -> field.brief() + " or ").orElse("") + name
                        + ", or limit its size";
    }
}
