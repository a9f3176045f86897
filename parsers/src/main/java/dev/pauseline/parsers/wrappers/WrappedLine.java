package dev.pauseline.parsers.wrappers;

import dev.pauseline.parsers.spi.Line;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;

/** A line while it is being unwrapped, with what its wrappers said of it. One instance serves line after line. */
final class WrappedLine {
    final Line text = new Line();

    /** The words that may tell one sender from another: pod, host, process. */
    final List<String> labels = new ArrayList<>();

    /** Those of the labels that are sure to name a process, a container or a host, and not a thread or a logger. */
    String process = "";
    /** Text that may hold the time at which the line was sent. */
    String stamp = "";

    /** The sender's next line goes on where this one ends. */
    boolean partial;

    /** Docker's field ends with the line feed, which the pieces of a line that it has split lack but for the last. */
    boolean dockerLineFeed;

    boolean standardError;

    /** The line looks like a wrapper's record, but is cut or garbled. */
    boolean broken;

    void reset(Line raw) {
        text.reset(raw.buffer(), raw.start(), raw.end(), raw.number());
        labels.clear();
        process = "";
        stamp = "";
        partial = false;
        dockerLineFeed = false;
        standardError = false;
        broken = false;
    }

    void narrowTo(int from) {
        text.reset(text.buffer(), from, text.end(), text.number());
    }

    void replace(byte[] bytes, int length) {
        text.reset(bytes, 0, length, text.number());
    }

    void replace(String content) {
        byte[] bytes = content.getBytes(StandardCharsets.UTF_8);
        replace(bytes, bytes.length);
    }

    /** Takes note of what a prefix says. */
    void readPrefix(String prefix) {
        SenderLabels.addWords(prefix, labels);
        process += SenderLabels.processIn(prefix);
        stamp = stamp.isEmpty() ? prefix : stamp;
        standardError |= prefix.contains("stderr");
        // Kubernetes' container runtimes tag a line F when it is full and P when it is partial.
        partial |= prefix.endsWith(" stdout P ") || prefix.endsWith(" stderr P ");
    }

    /** Starts on a raw line, and takes these wrappers off it in turn. */
    void unwrap(Line raw, List<Wrapper> wrappers) {
        reset(raw);
        for (Wrapper wrapper : wrappers) {
            wrapper.unwrap(this);
        }
    }
}
