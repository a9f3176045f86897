package dev.pauseline.model.heapgraph.holders;

import dev.pauseline.model.code.Libraries;
import dev.pauseline.model.heapgraph.Author;
import dev.pauseline.model.heapgraph.Field;
import dev.pauseline.model.heapgraph.HeapThread;
import java.util.List;
import java.util.Optional;

/**
 * What one holder holds.
 *
 * @param sharers the other holders of the same objects, whose bytes are counted in
 * @param percent of the reachable heap
 * @param container the class of the object that the holder refers to, unless that is the element itself
 * @param element the class that piles up
 * @param ownClass the user's class that keeps most of it, where the elements are a library's
 * @param within the field in which elements of the user's own keep most of it, if that is a collection
 * @param leakedLoaders how many class loaders that have piled up are among what it holds
 * @param path from a root to the largest element
 * @param thread if a local variable is the holder: the one that has the largest element
 * @param threadCount how many threads have such a variable
 */
public record Holding(
        Holder holder,
        List<Holder> sharers,
        long retainedBytes,
        double percent,
        Optional<String> container,
        String element,
        long elementCount,
        Optional<String> ownClass,
        Optional<Holder> within,
        int leakedLoaders,
        List<PathStep> path,
        Optional<HeapThread> thread,
        int threadCount) {

    /** "SessionStore.SESSIONS, a HashMap of 1.8 million Sessions, holds 81% of the heap (308 MB)." */
    public String sentence() {
        return new HoldingText(this).sentence();
    }

    /** "a HashMap of 1.8 million Sessions". */
    public String contents() {
        return new HoldingText(this).contents();
    }

    /** What to change if it is a leak, with no full stop. */
    public String advice() {
        return new HoldingText(this).advice();
    }

    /** The last field on the path that is the user's own, if the holder is a well-known library's. */
    public Optional<Field> ownField() {
        return library()
                .flatMap(name -> path.stream()
                        .flatMap(step -> step.field().stream())
                        .filter(field -> field.canBeHolder() && field.author() == Author.OWN)
                        .reduce((earlier, later) -> later));
    }

    /** "Jetty". */
    public Optional<String> library() {
        return holder.isMember() ? Libraries.nameOf(holder.name()) : Optional.empty();
    }
}
