package dev.pauseline.app.cli;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Stream;

/** What one command line gave. */
record Run(int code, String out, String err) {
    static final Path RESOURCES = Path.of("../parsers/src/test/resources");

    static String log(String name) {
        return RESOURCES + "/logs/" + name + ".log.gz";
    }

    static Run of(Object... args) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        int code = Cli.run(
                new Terminal(out, err, StandardCharsets.UTF_8),
                Stream.of(args).map(Object::toString).toArray(String[]::new));
        return new Run(code, out.toString(StandardCharsets.UTF_8), err.toString(StandardCharsets.UTF_8));
    }

    Map<String, Object> json() throws IOException {
        return flatten(out);
    }

    /** Every value by its JSON pointer, such as "/runs/0/pauses/count"; numbers as doubles. */
    static Map<String, Object> flatten(String json) throws IOException {
        Map<String, Object> values = new LinkedHashMap<>();
        try (JsonParser parser = new JsonFactory().createParser(json)) {
            parser.enable(JsonParser.Feature.STRICT_DUPLICATE_DETECTION);
            for (JsonToken token = parser.nextToken(); token != null; token = parser.nextToken()) {
                if (token.isScalarValue()) {
                    values.put(
                            parser.getParsingContext().pathAsPointer().toString(),
                            token.isNumeric() ? (Object) parser.getDoubleValue() : parser.getText());
                }
            }
        }
        return values;
    }
}
