package dev.pauseline.parsers.formats.capture;

import com.fasterxml.jackson.core.JacksonException;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.build.EventDraft;
import dev.pauseline.model.build.StoredRows;
import dev.pauseline.model.code.CodeBuilder;
import dev.pauseline.model.heapgraph.holders.HeapDump;
import dev.pauseline.model.source.Format;
import dev.pauseline.model.source.SourceText;
import dev.pauseline.parsers.spi.Document;
import dev.pauseline.parsers.spi.DocumentFormat;
import dev.pauseline.parsers.spi.RefusedInputException;
import dev.pauseline.parsers.spi.Runs;
import dev.pauseline.parsers.text.JsonValue;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.LineNumberReader;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Reads what {@link SnapshotWriter} wrote. That is written whole, so any damage refuses all of it. */
public final class SnapshotFormat implements DocumentFormat {
    public static final String SUFFIX = ".snapshot";

    private static final String MAGIC = "pauseline-snapshot ";
    static final String HEADER = MAGIC + "1";

    /** "gc.log" for "gc.log.snapshot" and "gc.log.snapshot.gz". Any other name stays. */
    public static String withoutSuffix(String fileName) {
        return fileName.replaceFirst("\\.snapshot(\\.gz)?$", "");
    }

    /** Each run keeps the format that it was first read from. */
    @Override
    public Format format() {
        return Format.LIVE;
    }

    @Override
    public boolean recognises(String head) {
        return head.startsWith(MAGIC);
    }

    @Override
    public void read(Document document, Runs runs) throws IOException {
        LineNumberReader in = new LineNumberReader(new InputStreamReader(document.stream(), StandardCharsets.UTF_8));
        if (!HEADER.equals(String.valueOf(in.readLine()).strip())) {
            throw new RefusedInputException(document.name()
                    + " is a snapshot of a version that this Pauseline cannot read. It needs a newer Pauseline.");
        }
        Reading reading = new Reading(document, in);
        try {
            while (!reading.ended) {
                reading.read(JsonValue.parse(reading.nextLine()));
            }
        } catch (JacksonException | IllegalArgumentException e) {
            throw new RefusedInputException(
                    document.name() + " is a snapshot that is damaged at line " + in.getLineNumber() + ".", e);
        }
        // The document's lines can be read back only as far as it has been read.
        document.stream().readAllBytes();
        reading.runs.forEach(runs::add);
        reading.dumps.forEach(runs::add);
    }

    private static final class Reading {
        final List<Timeline> runs = new ArrayList<>();
        final List<HeapDump> dumps = new ArrayList<>();
        boolean ended;

        private final Document document;
        private final LineNumberReader in;
        private final Map<Long, SnapshotText> texts = new HashMap<>();
        private StoredRows rows = new StoredRows();
        private CodeBuilder code = new CodeBuilder();
        private CodeEntries stacks = new CodeEntries(code);

        Reading(Document document, LineNumberReader in) {
            this.document = document;
            this.in = in;
        }

        String nextLine() throws IOException {
            String line = in.readLine();
            if (line == null) {
                throw new RefusedInputException(document.name() + " is a snapshot that is cut short.");
            }
            return line;
        }

        void read(JsonValue json) throws IOException {
            switch (json.get("type").text()) {
                case "lines" -> readLines(json);
                case "reading" ->
                    RecordedCodec.reading(json)
                            .ifPresent(reading -> rows.add(
                                    reading.time(),
                                    json.find("event").map(JsonValue::number).orElse(Double.NaN),
                                    reading.sample()));
                case "event" -> {
                    EventDraft event = RecordedCodec.event(json);
                    json.listOrEmpty("lines", JsonValue::whole).forEach(event::includeLine);
                    rows.add(json.get("time").number(), event);
                }
                case "stacks" -> TracesCodec.decode(json).ifPresent(stacks::add);
                case "run" -> {
                    runs.add(RunCodec.decode(json, rows, code, json.find("text").map(this::text)));
                    rows = new StoredRows();
                    code = new CodeBuilder();
                    stacks = new CodeEntries(code);
                }
                case "dump" -> dumps.add(DumpCodec.decode(json));
                case "end" -> ended = true;
                default -> {} // Added by a later Pauseline.
            }
        }

        private void readLines(JsonValue json) throws IOException {
            long count = json.get("count").whole();
            text(json.get("text"))
                    .add(
                            json.get("first").whole(),
                            count,
                            new SourceText.Location(
                                    json.textOrEmpty("file"), json.get("line").whole()),
                            in.getLineNumber() + 1L);
            for (long line = 0; line < count; line++) {
                nextLine();
            }
        }

        private SnapshotText text(JsonValue number) {
            return texts.computeIfAbsent(number.whole(), unseen -> new SnapshotText(document.text()));
        }
    }
}
