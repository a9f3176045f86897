package dev.pauseline.parsers.overlay;

import static dev.pauseline.parsers.text.JsonValue.object;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.jr.ob.JSON;
import dev.pauseline.model.overlay.Overlay;
import dev.pauseline.model.overlay.OverlaySource;
import dev.pauseline.model.overlay.Stamping;
import dev.pauseline.model.overlay.TimedValues;
import dev.pauseline.parsers.spi.RefusedInputException;
import dev.pauseline.parsers.text.JsonValue;
import java.io.BufferedReader;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** An overlay's times and values without the rest of its file, whose other columns can hold URLs and tokens. */
public final class StoredOverlay {
    private static final String HEADER = "pauseline-overlay 1";

    private StoredOverlay() {}

    /** Leaves the stream open. */
    public static void write(Overlay.Content content, OutputStream stream) throws IOException {
        Writer out = new BufferedWriter(new OutputStreamWriter(stream, StandardCharsets.UTF_8));
        Stamping stamping = content.stamping();
        TimedValues values = content.values();
        out.write(HEADER + "\n");
        out.write(JSON.std.asString(object(
                        "name",
                        content.name(),
                        "column",
                        content.column(),
                        "measure",
                        content.measure(),
                        "zero",
                        content.zero().map(Instant::toString),
                        "uptime",
                        content.uptime(),
                        "atEnd",
                        stamping.atEnd(),
                        "earlySeconds",
                        stamping.earlySeconds(),
                        "lateSeconds",
                        stamping.lateSeconds(),
                        "basis",
                        stamping.basis(),
                        "row",
                        stamping.row(),
                        "unanswered",
                        content.unanswered(),
                        "notes",
                        content.notes().stream().map(Overlay.Note::text).toList(),
                        "rows",
                        values.size()))
                + "\n");
        for (int row = 0; row < values.size(); row++) {
            out.write("[" + values.time(row) + "," + values.value(row) + "]\n");
        }
        out.flush();
    }

    static boolean startsWith(String head) {
        return head.startsWith(HEADER + "\n");
    }

    static Overlay read(InputStream stream, OverlaySource source) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(stream, StandardCharsets.UTF_8));
        in.readLine();
        try {
            JsonValue json = next(in);
            TimedValues.Builder values = new TimedValues.Builder();
            for (long left = Math.max(1, json.get("rows").whole()); left > 0; left--) {
                JsonValue row = next(in);
                values.add(row.at(0).number(), row.at(1).number());
            }
            return new Overlay(
                    source,
                    new Overlay.Content(
                            json.textOrEmpty("name"),
                            json.textOrEmpty("column"),
                            List.of(json.textOrEmpty("column")),
                            json.get("measure").known(Overlay.Measure.class),
                            values.build(),
                            json.listOrEmpty("unanswered", JsonValue::number),
                            json.find("zero").map(zero -> zero.parsed(Instant::parse)),
                            json.get("uptime").isTrue(),
                            stamping(json, source),
                            json.listOrEmpty("notes", note -> new Overlay.Note(note.text(), Optional.empty()))));
        } catch (JacksonException | IllegalArgumentException e) {
            throw new RefusedInputException(source.file() + " is a saved overlay that is cut short or damaged.", e);
        }
    }

    /** The user can still say what its stamps mark. */
    private static Stamping stamping(JsonValue json, OverlaySource source) {
        Optional<String> told = source.answer(OverlaySource.Setting.STAMP);
        return new Stamping(
                told.map("end"::equalsIgnoreCase).orElse(json.get("atEnd").isTrue()),
                told.isPresent() ? Stamping.Basis.STATED : json.get("basis").known(Stamping.Basis.class),
                json.get("earlySeconds").number(),
                json.get("lateSeconds").number(),
                json.get("row").known(Stamping.Row.class));
    }

    private static JsonValue next(BufferedReader in) throws IOException {
        return JsonValue.parse(Objects.requireNonNullElse(in.readLine(), ""));
    }
}
