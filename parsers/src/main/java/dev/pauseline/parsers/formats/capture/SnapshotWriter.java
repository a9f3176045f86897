package dev.pauseline.parsers.formats.capture;

import static dev.pauseline.parsers.text.JsonValue.object;

import com.fasterxml.jackson.jr.ob.JSON;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.build.EventDraft;
import dev.pauseline.model.build.Sample;
import dev.pauseline.model.build.StoredRows;
import dev.pauseline.model.code.Code;
import dev.pauseline.model.code.OldObject;
import dev.pauseline.model.heapgraph.holders.HeapDump;
import dev.pauseline.model.source.Diagnostics;
import dev.pauseline.model.source.SourceText;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.stream.Stream;

/** Writes runs just as they were read, without their secrets. docs/captures.md defines the format. */
public final class SnapshotWriter implements StoredRows.Sink<IOException> {
    /** Finds the lines to keep of a text, some at a time and by their numbers. */
    public interface Lines {
        Iterable<NavigableMap<Long, String>> of(SourceText text, List<Timeline> runs);
    }

    private final Writer out;

    private SnapshotWriter(Writer out) {
        this.out = out;
    }

    /** Leaves the stream open. */
    public static void write(List<Timeline> runs, List<HeapDump> dumps, Lines lines, OutputStream stream)
            throws IOException {
        SnapshotWriter writer =
                new SnapshotWriter(new BufferedWriter(new OutputStreamWriter(stream, StandardCharsets.UTF_8)));
        writer.line(SnapshotFormat.HEADER);
        List<SourceText> texts = runs.stream()
                .flatMap(run -> run.source().text().stream())
                .distinct()
                .toList();
        for (int number = 0; number < texts.size(); number++) {
            SourceText text = texts.get(number);
            List<Timeline> own = runs.stream()
                    .filter(run -> run.source().text().equals(Optional.of(text)))
                    .toList();
            writer.placeProblems(number, text, own);
            for (NavigableMap<Long, String> some : lines.of(text, own)) {
                writer.write(number, text, some);
            }
        }
        for (Timeline run : runs) {
            StoredRows.takeApart(run, writer);
            writer.write(run.code());
            Map<String, Object> json = RunCodec.encode(run);
            run.source().text().ifPresent(text -> json.put("text", texts.indexOf(text)));
            writer.write(json);
        }
        for (HeapDump dump : dumps) {
            writer.write(DumpCodec.encode(dump));
        }
        writer.write(object("type", "end"));
        writer.out.flush();
    }

    /** A warning keeps its file and line, though the line itself is not kept. */
    private void placeProblems(int number, SourceText text, List<Timeline> runs) throws IOException {
        for (Timeline run : runs) {
            Diagnostics read = run.diagnostics();
            for (Diagnostics.Problem problem : Stream.concat(read.warnings().stream(), read.unknownLines().stream())
                    .toList()) {
                if (problem.line() != Diagnostics.Problem.NO_LINE) {
                    writeStretch(number, text, problem.line(), List.of());
                }
            }
        }
    }

    private void write(int number, SourceText text, NavigableMap<Long, String> lines) throws IOException {
        List<String> stretch = new ArrayList<>();
        for (Map.Entry<Long, String> line : lines.entrySet()) {
            stretch.add(line.getValue());
            long next = line.getKey() + 1;
            SourceText.Location here = text.locate(line.getKey());
            if (!lines.containsKey(next)
                    || !text.locate(next).equals(new SourceText.Location(here.file(), here.line() + 1))) {
                writeStretch(number, text, next - stretch.size(), stretch);
                stretch.clear();
            }
        }
    }

    private void writeStretch(int number, SourceText text, long first, List<String> lines) throws IOException {
        SourceText.Location start = text.locate(first);
        write(object(
                "type",
                "lines",
                "text",
                number,
                "first",
                first,
                "count",
                lines.size(),
                "file",
                start.file(),
                "line",
                start.line()));
        for (String line : lines) {
            line(line.replace('\r', ' ').replace('\n', ' ').replace('\0', ' '));
        }
    }

    private void write(Code code) throws IOException {
        double seenAt =
                code.oldObjects().stream().mapToDouble(OldObject::seenAt).max().orElse(0);
        for (Entry.TraceKind kind : Entry.TraceKind.values()) {
            for (Entry.Traces entry :
                    CodeEntries.split(kind, 0, seenAt, CodeEntries.traces(code, kind, Double.NEGATIVE_INFINITY))) {
                write(TracesCodec.encode(entry));
            }
        }
    }

    @Override
    public void sample(double time, double event, Sample<?> sample) throws IOException {
        Map<String, Object> json = RecordedCodec.EXACT.encode(new Entry.Reading(time, sample));
        if (!Double.isNaN(event)) {
            json.put("event", (long) event);
        }
        write(json);
    }

    @Override
    public void event(double time, EventDraft event) throws IOException {
        Map<String, Object> json = RecordedCodec.EXACT.encode(event);
        json.put("time", time);
        if (event.firstLine() > 0) {
            json.put("lines", List.of(event.firstLine(), event.lastLine()));
        }
        write(json);
    }

    private void write(Map<String, Object> json) throws IOException {
        line(JSON.std.asString(json));
    }

    private void line(String text) throws IOException {
        out.write(text);
        out.write('\n');
    }
}
