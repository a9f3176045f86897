/**
 * Says who holds the memory of a heap dump. A HeapGraph comes in, and a DumpAnalysis of plain values goes out. Read
 * HeapDump first, and then HolderSearch.
 */
@NullMarked
package dev.pauseline.model.heapgraph.holders;

import org.jspecify.annotations.NullMarked;
