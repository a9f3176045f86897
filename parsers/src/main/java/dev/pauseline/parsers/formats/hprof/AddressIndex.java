package dev.pauseline.parsers.formats.hprof;

import dev.pauseline.model.heapgraph.HeapGraph;
import dev.pauseline.model.heapgraph.Ints;
import dev.pauseline.model.heapgraph.Workspace;

/**
 * Finds an object by its id, which is its address. Ids come in no order, and sorting them would take longer than all the
 * rest. So each possible address in a page that is in use has a bit, and an object's rank is the number of bits before its own.
 */
final class AddressIndex {
    private static final int ALIGNMENT_BITS = 3;
    private static final int WORD_BITS = ALIGNMENT_BITS + 5;

    /** Every reference looks its page up, so pages are large enough for their table to stay in the CPU's cache. */
    private static final int PAGE_BITS = WORD_BITS + 9;

    /** A word of bits, and beside it the rank of its first. */
    static final int INTS_PER_PAGE = 2 << (PAGE_BITS - WORD_BITS);

    private final IdTable pages;
    private final Ints words;
    private final Ints objectsByRank;
    private long latestPage = -1;
    private int latestStart;

    /** Then {@link #mark} every id, {@link #rank}, and {@link #put} every object. */
    AddressIndex(IdTable pages, Workspace workspace) {
        this.pages = pages;
        words = workspace.ints(pages.size() * INTS_PER_PAGE);
        objectsByRank = workspace.perObject();
    }

    static long pageOf(long id) {
        return id >>> PAGE_BITS;
    }

    void mark(long id) {
        int word = wordOf(id);
        words.set(word, words.get(word) | bitOf(id));
    }

    void rank() {
        int rank = 0;
        for (int word = 0; word < words.length(); word += 2) {
            words.set(word + 1, rank);
            rank += Integer.bitCount(words.get(word));
        }
    }

    void put(long id, int object) {
        objectsByRank.set(rankOf(wordOf(id), id), object);
    }

    /** {@link HeapGraph#NONE} for an id without a record, as some in the JDK's shared archive are. */
    int objectAt(long id) {
        int word = id == 0 ? -1 : wordOf(id);
        return word < 0 || (words.get(word) & bitOf(id)) == 0 ? HeapGraph.NONE : objectsByRank.get(rankOf(word, id));
    }

    private int rankOf(int word, long id) {
        return words.get(word + 1) + Integer.bitCount(words.get(word) & (bitOf(id) - 1));
    }

    /** Negative in a page without objects. */
    private int wordOf(long id) {
        if (pageOf(id) != latestPage) {
            latestPage = pageOf(id);
            latestStart = pages.numberOf(latestPage) * INTS_PER_PAGE;
        }
        return latestStart + 2 * ((int) (id >>> WORD_BITS) & (INTS_PER_PAGE / 2 - 1));
    }

    private static int bitOf(long id) {
        return 1 << ((int) (id >>> ALIGNMENT_BITS) & (Integer.SIZE - 1));
    }

    void releaseTo(Workspace workspace) {
        workspace.release(objectsByRank);
    }
}
