package dev.pauseline.model.heapgraph;

/**
 * The instances of all classes of one name.
 *
 * @param retainedBytes with no object counted twice; 0 in a dump that was cut short
 */
public record ClassTotal(String name, long count, long shallowBytes, long retainedBytes) {}
