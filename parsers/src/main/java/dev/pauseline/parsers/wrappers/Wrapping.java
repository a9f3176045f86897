package dev.pauseline.parsers.wrappers;

import dev.pauseline.parsers.spi.LogFormat;
import java.util.List;
import java.util.Set;

/**
 * How the lines of a file are wrapped.
 *
 * @param wrappers from the outside in; none for a plain log
 * @param changingLabels the indexes of the labels that differ from line to line, and so name no sender
 * @param keepsLineFeeds whether whole lines come with their line feed, as Docker's do
 * @param format of the first GC line
 * @param isNewestFirst whether the records run back in time, as search tools export them
 */
public record Wrapping(
        List<Wrapper> wrappers,
        Set<Integer> changingLabels,
        boolean keepsLineFeeds,
        LogFormat format,
        boolean isNewestFirst) {}
