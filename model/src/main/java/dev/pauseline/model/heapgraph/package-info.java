/**
 * The objects of a heap dump as a graph, and what each of them keeps alive. It knows nothing of pauses, and holds no
 * content of any string or array. A reader fills a HeapGraph, which is the class to read first; DominatorTree is next.
 */
@NullMarked
package dev.pauseline.model.heapgraph;

import org.jspecify.annotations.NullMarked;
