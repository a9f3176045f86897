package dev.pauseline.model.heapgraph;

/**
 * A field that refers to an object.
 *
 * @param declaredBy the name of the class
 */
public record Field(String declaredBy, String name, boolean isStatic, Author author) {

    /** Whether the user could search their code for it. The compiler's and the JVM's own are in no source. */
    public boolean canBeHolder() {
        return author.isApplication()
                && !name.startsWith("<")
                && !name.startsWith("$")
                && !name.startsWith("this$")
                && !name.startsWith("val$")
                && !name.startsWith("arg$");
    }

    /** "com.example.Shop.carts". */
    public String full() {
        return declaredBy + "." + name;
    }
}
