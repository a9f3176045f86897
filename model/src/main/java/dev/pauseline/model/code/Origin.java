package dev.pauseline.model.code;

/**
 * Who made a sample. All samples of a run with the same stack, class and thread share one.
 *
 * @param id from 0 up to {@link Code#originCount()}, for adding up in arrays
 * @param stack its id in {@link Stacks}
 * @param site the topmost frame outside the JDK, or the top frame if there is none
 * @param type the allocated class, as in source code: "byte[]". Empty if nothing was allocated
 */
public record Origin(int id, int stack, Frame site, String type, String thread) {
    public boolean hasStack() {
        return stack != Stacks.EMPTY;
    }
}
