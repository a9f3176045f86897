package dev.pauseline.model.heapgraph.holders;

import dev.pauseline.model.code.TypeNames;
import dev.pauseline.model.heapgraph.Author;
import dev.pauseline.model.text.Units;
import java.util.List;

/**
 * A branch of the dominator tree, in which objects of one class that are held in the same way are one.
 *
 * @param field "Shop.carts", if a field of the application holds them; or else empty
 * @param author of that field, or without one of the class
 * @param largest the number of its largest object; 0 for the top of the tree
 * @param children the largest first. Those too small to see are left out
 */
public record RetainedGroup(
        String field, String type, Author author, long count, long bytes, int largest, List<RetainedGroup> children) {

    /** "Shop.carts: 12 × java.util.HashMap".  */
    public String label() {
        return labelWith(type);
    }

    /** Without the package. */
    public String briefLabel() {
        return labelWith(TypeNames.withoutPackage(type));
    }

    /** The field, or else the class. */
    public String bareLabel() {
        return field.isEmpty() ? TypeNames.withoutPackage(type) : field;
    }

    private String labelWith(String name) {
        return (field.isEmpty() ? "" : field + ": ") + (count > 1 ? Units.count(count) + " × " : "") + name;
    }
}
