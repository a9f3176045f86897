package dev.pauseline.parsers.formats.hprof;

import dev.pauseline.model.code.TypeNames;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The names of classes, fields and methods. The table also has the text of string constants, which is never looked up. */
final class Names {
    private static final String UNKNOWN = "(unknown)";
    private static final int LONGEST = 0xFFFF;

    private final IdTable symbols = new IdTable();
    private final List<byte[]> texts = new ArrayList<>();
    private final Map<Long, Long> symbolsByClass = new HashMap<>();
    private final Map<Integer, Long> classesBySerial = new HashMap<>();

    void readSymbol(DumpInput in, long length) throws IOException {
        if (length < in.idBytes() || length > in.idBytes() + LONGEST) {
            throw in.damage("a name has an impossible length");
        }
        long id = in.id();
        byte[] text = in.bytes((int) length - in.idBytes());
        if (symbols.add(id) == texts.size()) {
            texts.add(text);
        }
    }

    void readLoadedClass(DumpInput in) throws IOException {
        int serial = in.s4();
        long id = in.id();
        in.s4();
        symbolsByClass.put(id, in.id());
        classesBySerial.put(serial, id);
    }

    String symbol(long id) {
        int number = symbols.numberOf(id);
        return number == IdTable.ABSENT ? UNKNOWN : new String(texts.get(number), StandardCharsets.UTF_8);
    }

    String ofClass(long id) {
        return TypeNames.readable(symbol(symbolsByClass.getOrDefault(id, 0L)));
    }

    long classWithSerial(int serial) {
        return classesBySerial.getOrDefault(serial, 0L);
    }
}
