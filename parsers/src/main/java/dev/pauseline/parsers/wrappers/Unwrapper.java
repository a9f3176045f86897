package dev.pauseline.parsers.wrappers;

import dev.pauseline.model.source.Format;
import dev.pauseline.parsers.files.Limits;
import dev.pauseline.parsers.formats.LineRecognition;
import dev.pauseline.parsers.spi.Line;
import java.io.ByteArrayOutputStream;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Turns wrapped lines into the lines that their senders wrote: none, one or several for each. */
final class Unwrapper {
    private static final int MAX_PARTIAL_LINES = 16;

    private record Channel(String sender, boolean standardError) {}

    private record Pieces(long number, ByteArrayOutputStream bytes) {}

    private final Wrapping wrapping;
    private final List<Wrapper> wrappers;
    private final WrappedLine wrapped = new WrappedLine();
    private final Map<Channel, Pieces> partialLines = new LinkedHashMap<>();
    private String sender = "";
    private boolean pending;
    private boolean amidPlainLines;
    private long firstBrokenLine;

    Unwrapper(Wrapping wrapping) {
        this.wrapping = wrapping;
        this.wrappers = wrapping.wrappers().isEmpty() ? List.of(Escapes.ALL) : wrapping.wrappers();
    }

    String sender() {
        return sender;
    }

    String stamp() {
        return wrapped.stamp;
    }

    /** The first cut or garbled record with GC text in it since the last call, or 0. */
    long takeBrokenLine() {
        long line = firstBrokenLine;
        firstBrokenLine = 0;
        return line;
    }

    /** The raw line must stay valid until {@link #next} is false. */
    void take(Line raw) {
        wrapped.reset(raw);
        pending = true;
        if (wrappers.size() > 1 && LineRecognition.formatOf(raw) != null) {
            amidPlainLines = true;
            return;
        }
        boolean hadWrapper = false;
        for (Wrapper wrapper : wrappers) {
            hadWrapper |= wrapper.unwrap(wrapped) && wrapper != Escapes.ALL;
        }
        if (wrapped.broken) {
            pending = false;
            firstBrokenLine =
                    firstBrokenLine == 0 && LineRecognition.mayHoldGcText(raw) ? raw.number() : firstBrokenLine;
        } else if (amidPlainLines && LineRecognition.formatOf(wrapped.text) == null) {
            wrapped.reset(raw);
        } else if (hadWrapper) {
            amidPlainLines = false;
            sender = senderOf(wrapped.labels);
            wrapped.partial |= wrapping.keepsLineFeeds() && !wrapped.dockerLineFeed;
            joinPartialLines();
            skipRestOfPrefix();
        }
    }

    private String senderOf(List<String> labels) {
        StringBuilder name = new StringBuilder();
        for (int i = 0; i < labels.size(); i++) {
            if (!wrapping.changingLabels().contains(i)) {
                name.append(name.isEmpty() ? "" : " ").append(labels.get(i));
            }
        }
        return sender.contentEquals(name) ? sender : name.toString();
    }

    private void joinPartialLines() {
        if (!wrapped.partial && partialLines.isEmpty()) {
            return;
        }
        Line text = wrapped.text;
        Channel channel = new Channel(sender, wrapped.standardError);
        Pieces earlier = partialLines.remove(channel);
        Pieces pieces = earlier == null ? new Pieces(text.number(), new ByteArrayOutputStream()) : earlier;
        pieces.bytes().write(text.buffer(), text.start(), text.end() - text.start());
        if (wrapped.partial && pieces.bytes().size() < Limits.LINE_BYTES && partialLines.size() < MAX_PARTIAL_LINES) {
            partialLines.put(channel, pieces);
            pending = false;
        } else {
            release(pieces);
        }
    }

    private void release(Pieces pieces) {
        wrapped.text.reset(pieces.bytes().toByteArray(), 0, pieces.bytes().size(), pieces.number());
        pending = true;
    }

    /** A prefix may be longer than the sample's. Only in a unified log is it safe to look for a line inside a line. */
    private void skipRestOfPrefix() {
        Line text = wrapped.text;
        if (pending
                && wrapping.format().format() == Format.UNIFIED_LOG
                && wrappers.get(wrappers.size() - 1) instanceof LinePrefix
                && LineRecognition.formatOf(text) == null
                && LineRecognition.mayHoldGcText(text)) {
            int start = LineRecognition.innerStart(text, wrapping.format());
            if (start > 0) {
                text.skipSpaces();
                boolean followsText = text.position() < start;
                wrapped.narrowTo(start);
                text.followsText(followsText);
            }
        }
    }

    /** At the end of the input: lets {@link #next} give a line whose last piece never came. False if none is left. */
    boolean releasePartialLine() {
        Iterator<Map.Entry<Channel, Pieces>> waiting = partialLines.entrySet().iterator();
        if (!waiting.hasNext()) {
            return false;
        }
        Map.Entry<Channel, Pieces> first = waiting.next();
        sender = first.getKey().sender();
        release(first.getValue());
        waiting.remove();
        return true;
    }

    /** Gives the next line of the message taken last. */
    boolean next(Line line) {
        if (!pending) {
            return false;
        }
        Line text = wrapped.text;
        int from = text.position();
        byte[] bytes = text.buffer();
        int to = from;
        for (int end = text.end(); to < end && bytes[to] != '\n' && bytes[to] != '\r'; ) {
            to++;
        }
        line.reset(text.buffer(), from, to, text.number());
        line.followsText(text.followsText());
        text.moveTo(to);
        text.skip('\r');
        text.skip('\n');
        pending = !text.atEnd();
        return true;
    }
}
