package dev.pauseline.parsers.files;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;

/** UTF-16 or UTF-32 text, as UTF-8. In every other encoding that logs come in, the JVM's own output is ASCII. */
public final class WideText extends BulkStream {
    private static final int SNIFFED_CHARACTERS = 128;

    private final Reader reader;
    private final char[] characters = new char[1 << 14];
    private ByteBuffer pending = ByteBuffer.allocate(0);

    WideText(InputStream in, Charset encoding) {
        reader = new InputStreamReader(in, encoding);
    }

    /** By the byte-order mark, or else by the NUL beside each ASCII character. The head has a character a byte. */
    public static @Nullable Charset encodingOf(String head) {
        if (head.startsWith("\u00ff\u00fe\0\0")) {
            return Charset.forName("UTF-32LE");
        }
        if (head.startsWith("\0\0\u00fe\u00ff")) {
            return Charset.forName("UTF-32BE");
        }
        if (head.startsWith("\u00ff\u00fe") || isMostlyAscii(head, 0)) {
            return StandardCharsets.UTF_16LE;
        }
        return head.startsWith("\u00fe\u00ff") || isMostlyAscii(head, 1) ? StandardCharsets.UTF_16BE : null;
    }

    private static boolean isMostlyAscii(String head, int lowByte) {
        int count = Math.min(head.length() / 2, SNIFFED_CHARACTERS);
        int ascii = 0;
        for (int i = 0; i < count; i++) {
            if (head.charAt(2 * i + lowByte) != 0 && head.charAt(2 * i + 1 - lowByte) == 0) {
                ascii++;
            }
        }
        return ascii > count * 3 / 4;
    }

    @Override
    public int read(byte[] buffer, int offset, int length) throws IOException {
        if (!pending.hasRemaining()) {
            int count = reader.read(characters, 0, characters.length - 1);
            if (count < 0) {
                return -1;
            }
            if (Character.isHighSurrogate(characters[count - 1])) {
                count += Math.max(0, reader.read(characters, count, 1));
            }
            pending = ByteBuffer.wrap(new String(characters, 0, count).getBytes(StandardCharsets.UTF_8));
        }
        int count = Math.min(length, pending.remaining());
        pending.get(buffer, offset, count);
        return count;
    }
}
