package dev.pauseline.model.heapgraph.holders;

import dev.pauseline.model.heapgraph.Field;
import dev.pauseline.model.text.Units;
import java.util.Optional;

/**
 * One step of a path from a root.
 *
 * @param way how the object is reached: "static com.example.Shop.carts", "an element"
 * @param field if that is the way
 * @param type the object's class
 * @param times how often the same step follows itself, as in a linked list
 * @param object its number in the graph
 */
public record PathStep(String way, Optional<Field> field, String type, int times, int object, long retainedBytes) {

    public String text() {
        return way + repeats() + ": " + type;
    }

    /** A field without its package. */
    public String briefWay() {
        return field.map(known -> (known.isStatic() ? "static " : "")
                                + Holder.of(known).brief())
                        .orElse(way)
                + repeats();
    }

    private String repeats() {
        return times > 1 ? " × " + Units.count(times) : "";
    }
}
