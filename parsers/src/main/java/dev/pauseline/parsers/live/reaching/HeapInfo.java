package dev.pauseline.parsers.live.reaching;

import dev.pauseline.parsers.spi.Line;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What GC.heap_info says of a heap, in bytes.
 *
 * @param unusable what is neither used nor open to new objects: the free part of the survivor spaces
 */
public record HeapInfo(long used, long committed, long unusable) {
    private static final String SIZE = "(\\d{1,15}[BKMG])";

    /** Each generation of Serial, Parallel and CMS, and G1's heap. */
    private static final Pattern GENERATION = Pattern.compile("(?:total|committed) " + SIZE + ", used " + SIZE);

    private static final Pattern Z = Pattern.compile("ZHeap +used " + SIZE + ", capacity " + SIZE);
    private static final Pattern SHENANDOAH = Pattern.compile(SIZE + " committed, " + SIZE + " used");
    private static final Pattern EPSILON =
            Pattern.compile("Allocation space:\\s+space " + SIZE + ", +(\\d{1,3})% used");
    private static final Pattern SURVIVOR = Pattern.compile("(?:from|to) +space " + SIZE + ", +(\\d{1,3})% used");
    private static final Pattern METASPACE = Pattern.compile("Metaspace +used .*?committed " + SIZE);

    /** Empty for a JVM that lacks the command, or words its answer in another way. */
    public static Optional<HeapInfo> of(String text) {
        Matcher z = Z.matcher(text);
        Matcher shenandoah = SHENANDOAH.matcher(text);
        Matcher epsilon = EPSILON.matcher(text);
        if (z.find()) {
            return Optional.of(new HeapInfo(size(z, 1), size(z, 2), 0));
        } else if (shenandoah.find()) {
            return Optional.of(new HeapInfo(size(shenandoah, 2), size(shenandoah, 1), 0));
        } else if (epsilon.find()) {
            return Optional.of(new HeapInfo(usedOfSpace(epsilon), size(epsilon, 1), 0));
        }
        List<MatchResult> generations = GENERATION.matcher(text).results().toList();
        return generations.isEmpty()
                ? Optional.empty()
                : Optional.of(new HeapInfo(
                        generations.stream()
                                .mapToLong(generation -> size(generation, 2))
                                .sum(),
                        generations.stream()
                                .mapToLong(generation -> size(generation, 1))
                                .sum(),
                        SURVIVOR.matcher(text)
                                .results()
                                .mapToLong(space -> size(space, 1) - usedOfSpace(space))
                                .sum()));
    }

    /** From GC.heap_info, or since JDK 25 from VM.metaspace. */
    public static OptionalLong committedMetaspace(String text) {
        return METASPACE
                .matcher(text)
                .results()
                .mapToLong(found -> size(found, 1))
                .findFirst();
    }

    private static long usedOfSpace(MatchResult space) {
        return size(space, 1) / 100 * Long.parseLong(space.group(2));
    }

    private static long size(MatchResult found, int group) {
        return (long) Line.of(found.group(group)).size();
    }
}
