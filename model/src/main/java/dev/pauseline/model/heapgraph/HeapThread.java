package dev.pauseline.model.heapgraph;

import dev.pauseline.model.code.Frame;
import java.util.List;
import java.util.Optional;

/**
 * A thread of a dump. Its name is the content of a string, in which servers put users and requests, so it is not read.
 *
 * @param id as in a thread dump's "#23"; 0 if unknown
 * @param stack the innermost frame first
 * @param ranOutOfMemory whether the dump was made because this thread's allocation failed
 */
public record HeapThread(long id, List<Call> stack, boolean ranOutOfMemory) {

    public record Call(Frame frame, Author author) {}

    /** "thread #23". */
    public String label() {
        return id > 0 ? "thread #" + id : "a thread";
    }

    /** Without the frame that marks an OutOfMemoryError. */
    public List<Frame> frames() {
        return stack.stream().skip(ranOutOfMemory ? 1 : 0).map(Call::frame).toList();
    }

    /** Where it is: the nearest line of the user's own, or else of a library, or else of the JDK. */
    public Optional<Frame> line() {
        return stack.stream()
                .filter(call -> call.author() == Author.OWN)
                .map(Call::frame)
                .findFirst()
                .or(() -> applicationFrame(0))
                .or(() -> frames().stream().findFirst());
    }

    /** The frame at this depth if it is the application's, or else its nearest caller that is. */
    public Optional<Frame> applicationFrame(int depth) {
        return stack.stream()
                .skip(depth)
                .filter(call -> call.author().isApplication())
                .map(Call::frame)
                .findFirst();
    }
}
