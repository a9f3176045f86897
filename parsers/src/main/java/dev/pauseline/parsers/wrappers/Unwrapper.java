package dev.pauseline.parsers.wrappers;

import dev.pauseline.model.source.Format;
import dev.pauseline.parsers.files.Limits;
import dev.pauseline.parsers.formats.LineRecognition;
import dev.pauseline.parsers.spi.ApplicationOutput;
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

    private Wrapping wrapping;
    private List<Wrapper> wrappers;
    /** Whether the lines are strays among those of another wrapping, whose sender they keep. */
    private boolean stray;

    private final WrappedLine wrapped = new WrappedLine();
    private final Map<Channel, Pieces> partialLines = new LinkedHashMap<>();
    private String sender = "";
    private String process = "";
    private boolean pending;
    private boolean hadWrapper;
    private long firstBrokenLine;

    Unwrapper(Wrapping wrapping) {
        this.wrapping = wrapping;
        this.wrappers = layersOf(wrapping);
    }

    private static List<Wrapper> layersOf(Wrapping wrapping) {
        return wrapping.wrappers().isEmpty() ? List.of(Escapes.ALL) : wrapping.wrappers();
    }

    /** Goes on with another wrapping. Pieces of split lines still wait for their rest. */
    void use(Wrapping other, boolean forStrays) {
        wrapping = other;
        wrappers = layersOf(other);
        stray = forStrays;
    }

    /** The lines from here on do not name their sender as those so far did. */
    void forgetSender() {
        sender = "";
        process = "";
    }

    String process() {
        return process;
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
        strip(raw);
        keep(raw);
    }

    /** The first half of {@link #take}, which changes nothing yet. Returns what the wrappers leave of the line. */
    Line strip(Line raw) {
        wrapped.reset(raw);
        hadWrapper = false;
        for (Wrapper wrapper : wrappers) {
            hadWrapper |= wrapper.unwrap(wrapped) && wrapper != Escapes.ALL;
        }
        return wrapped.text;
    }

    /** False where no search could find more: in a broken record, a record's message that is no GC text, or a row of details. */
    boolean mayHideGcLine() {
        if (wrapped.text.peek() == ' ' && wrapping.format().format() != Format.UNIFIED_LOG) {
            return false;
        }
        boolean record = hadWrapper && wrappers.get(0) instanceof JsonField;
        return !wrapped.broken
                && (!record
                        || LineRecognition.formatOf(wrapped.text) != null
                        || LineRecognition.mayHoldGcText(wrapped.text));
    }

    /** Whether these wrappers are only a longer prefix than the sample's, whose rest {@link #keep} takes off. */
    boolean takesRestOf(List<Wrapper> found) {
        return hadWrapper
                && wrapping.format().format() == Format.UNIFIED_LOG
                && found.size() == wrappers.size()
                && found.get(found.size() - 1) instanceof LinePrefix prefix
                && wrappers.get(wrappers.size() - 1) instanceof LinePrefix own
                && prefix.start() == own.start()
                && LineRecognition.formatOf(wrapped.text) == null
                && innerStart() > 0
                && wrapped.text.byteAt(innerStart() - 1) != '"';
    }

    /** The second half. */
    void keep(Line raw) {
        pending = true;
        if (wrapped.broken) {
            pending = false;
            firstBrokenLine =
                    firstBrokenLine == 0 && LineRecognition.mayHoldGcText(raw) ? raw.number() : firstBrokenLine;
        } else if (hadWrapper) {
            boolean lostError = ApplicationOutput.namesError(raw) && !ApplicationOutput.namesError(wrapped.text);
            if (lostError && !(wrappers.get(0) instanceof JsonField)) {
                // The line has no prefix, and its own first words were taken for one.
                wrapped.reset(raw);
                return;
            } else if (!stray) {
                sender = senderOf(wrapped.labels);
                process = wrapped.process;
            }
            if (lostError) {
                // It is in another field of the record, such as that of the stack trace.
                wrapped.replace(wrapped.text.rest().stripTrailing() + "\n" + raw);
            }
            wrapped.partial |= wrapping.keepsLineFeeds() && !wrapped.dockerLineFeed && !lostError;
            joinPartialLines();
            skipRestOfPrefix();
            if (stray) {
                wrapped.text.followsText(true);
            }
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
            int start = innerStart();
            if (start > 0) {
                text.skipSpaces();
                boolean followsText = text.position() < start;
                wrapped.narrowTo(start);
                text.followsText(followsText);
            }
        }
    }

    private int innerStart() {
        return LineRecognition.innerStart(wrapped.text, wrapping.format());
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
