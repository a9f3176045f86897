package dev.pauseline.parsers.wrappers;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.pauseline.parsers.files.BulkStream;
import dev.pauseline.parsers.files.DecodedStream;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What a log search tool exports, as a flat JSON object on each line. In the export itself a record can span lines or
 * share one with all others, and name its sender before or after its message.
 */
public abstract class RecordExport extends BulkStream {
    private ByteBuffer pending = ByteBuffer.allocate(0);

    /** If the text is a search tool's export, has the stream give a line for each of its records from now on. */
    public static void splitRecords(DecodedStream text) throws IOException {
        char delimiter = CsvExport.delimiterOf(text.head());
        if (JsonExport.recognises(text.head())) {
            text.replaceWith(new JsonExport(text.stream()));
        } else if (delimiter != 0) {
            text.replaceWith(new CsvExport(text.stream(), delimiter));
        }
    }

    /** The next bytes to give; null at the end. */
    abstract byte @Nullable [] next() throws IOException;

    static byte[] lineOf(Map<String, String> fields) throws IOException {
        StringWriter line = new StringWriter();
        try (JsonGenerator json = JsonField.JSON.createGenerator(line)) {
            json.writeStartObject();
            for (Map.Entry<String, String> field : fields.entrySet()) {
                json.writeStringField(field.getKey(), field.getValue());
            }
            json.writeEndObject();
        }
        return line.append('\n').toString().getBytes(StandardCharsets.UTF_8);
    }

    @Override
    public final int read(byte[] buffer, int offset, int length) throws IOException {
        if (!pending.hasRemaining()) {
            byte[] bytes = next();
            if (bytes == null) {
                return -1;
            }
            pending = ByteBuffer.wrap(bytes);
        }
        int count = Math.min(length, pending.remaining());
        pending.get(buffer, offset, count);
        return count;
    }
}
