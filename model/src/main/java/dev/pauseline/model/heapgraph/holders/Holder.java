package dev.pauseline.model.heapgraph.holders;

import dev.pauseline.model.heapgraph.Field;

/**
 * What the user would search their code for.
 *
 * @param name "package.Class.field" or "package.Class.method"; where the application has neither, the class that piles up
 */
public record Holder(String name, Kind kind) {

    public enum Kind {
        STATIC_FIELD,
        INSTANCE_FIELD,
        THREAD_LOCAL,
        LOCAL_VARIABLE,

        /** The JDK holds it, with no field or method of the application on the way. */
        JDK,

        /** It is garbage, but for a finalizer that has not run. */
        FINALIZER,

        /** A field with soft references, whose referents the collector would free before the heap ran out. */
        SOFT_FIELD,

        /** The same, with no such field. */
        SOFT
    }

    /** Has what the JVM keeps of the classes that are there to stay, with their constants and their loaders. */
    static final Holder CLASSES = new Holder("java.lang.Class", Kind.JDK);

    /** Stands for all those that have no name of the application, and too little to be named after what they hold. */
    static final Holder OTHERS = new Holder("others", Kind.JDK);

    static Holder of(Field field) {
        return new Holder(field.full(), field.isStatic() ? Kind.STATIC_FIELD : Kind.INSTANCE_FIELD);
    }

    /** Whether the name is that of a field or a method. */
    public boolean isMember() {
        return kind != Kind.JDK && kind != Kind.FINALIZER && kind != Kind.SOFT;
    }

    public boolean isSoft() {
        return kind == Kind.SOFT_FIELD || kind == Kind.SOFT;
    }

    /** "Shop.carts". */
    public String brief() {
        int last = name.lastIndexOf('.');
        return name.substring(name.lastIndexOf('.', isMember() ? last - 1 : last) + 1);
    }
}
