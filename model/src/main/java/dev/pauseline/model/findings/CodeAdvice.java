package dev.pauseline.model.findings;

import java.util.Set;

/** What the rules advise where the answer is a line of code. The diagnosis puts that line in its place if it is known. */
public final class CodeAdvice {
    public static final String ALLOCATE_LESS = "Allocate less";
    public static final String SPLIT_ARRAYS = "Split or reuse the large arrays";
    public static final String REMOVE_CALL = "Find the caller of System.gc(), and remove the call";
    public static final String TWO_DUMPS =
            "Take two heap dumps some time apart, and see what grew and what holds it. A larger heap only puts off the end";
    public static final String ONE_DUMP = "Take a heap dump, and see what holds the memory";
    public static final Set<String> ALL = Set.of(ALLOCATE_LESS, SPLIT_ARRAYS, REMOVE_CALL, TWO_DUMPS, ONE_DUMP);

    private CodeAdvice() {}
}
