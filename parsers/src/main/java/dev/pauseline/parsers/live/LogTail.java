package dev.pauseline.parsers.live;

import dev.pauseline.parsers.formats.capture.WholeLines;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;

/**
 * Reads the new lines of the temporary log. The JVM renames its files as it rotates them, so each is known by the
 * uptime of its first line.
 */
final class LogTail {
    private static final int HEAD_BYTES = 64;

    interface Receiver {
        void line(String text);

        /** The JVM overwrote lines before they were read. */
        void gap();
    }

    private final Path file;
    private final WholeLines lines = new WholeLines();
    private double current = Double.NEGATIVE_INFINITY;
    private long position;

    LogTail(Path file) {
        this.file = file;
    }

    /** The uptime of a line decorated with time and uptime, or NaN. */
    static double uptimeOf(String line) {
        int from = line.indexOf("][") + 2;
        int to = line.indexOf('s', from);
        if (from < 2 || to < 0) {
            return Double.NaN;
        }
        try {
            return Double.parseDouble(line.substring(from, to).replace(',', '.'));
        } catch (NumberFormatException e) {
            return Double.NaN;
        }
    }

    void read(Receiver receiver) throws IOException {
        List<FileChannel> opened = new ArrayList<>();
        try {
            // The newest file is opened first, so that one which is renamed meanwhile is met again, not missed.
            open(file, opened);
            for (int i = 0; i < LogOutput.ARCHIVES; i++) {
                open(Path.of(file + "." + i), opened);
            }
            NavigableMap<Double, FileChannel> byStart = new TreeMap<>();
            for (FileChannel channel : opened) {
                ByteBuffer head = ByteBuffer.allocate(HEAD_BYTES);
                channel.read(head, 0);
                double start = uptimeOf(new String(head.array(), 0, head.position(), StandardCharsets.UTF_8));
                if (start >= current) {
                    byStart.put(start, channel);
                }
            }
            if (position > 0 && !byStart.isEmpty() && !byStart.containsKey(current)) {
                lines.dropUnfinishedLine();
                receiver.gap();
            }
            for (var part : byStart.entrySet()) {
                if (part.getKey() > current) {
                    current = part.getKey();
                    position = 0;
                }
                position += lines.read(
                        Channels.newInputStream(part.getValue().position(position)),
                        (bytes, length) -> receiver.line(new String(bytes, 0, length, StandardCharsets.UTF_8)));
            }
        } finally {
            for (FileChannel channel : opened) {
                channel.close();
            }
        }
    }

    private static void open(Path path, List<FileChannel> opened) throws IOException {
        try {
            opened.add(FileChannel.open(path));
        } catch (NoSuchFileException e) {
            // Not made yet, or between being renamed and made anew.
        }
    }
}
