package dev.pauseline.parsers.repair;

import dev.pauseline.model.source.Diagnostics.Problem;
import dev.pauseline.parsers.files.BulkStream;
import dev.pauseline.parsers.files.Content;
import dev.pauseline.parsers.files.FileName;
import dev.pauseline.parsers.files.InputFile;
import dev.pauseline.parsers.files.Limits;
import dev.pauseline.parsers.files.Scratch;
import dev.pauseline.parsers.spi.Line;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** Lines that were taken from a user's file, kept in pieces. It remembers where that file has each. */
final class MendedText implements Content {
    static final int PIECE_BYTES = Limits.MB;

    private static final class Piece {
        final long offset;
        final int length;
        final int lines;

        /** Only the first, if the lines follow one another in the user's file. */
        final long[] numbers;

        Piece(long offset, int length, long[] numbers) {
            this.offset = offset;
            this.length = length;
            this.lines = numbers.length;
            boolean consecutive = IntStream.range(0, lines).allMatch(i -> numbers[i] == numbers[0] + i);
            this.numbers = consecutive ? new long[] {numbers[0]} : numbers;
        }

        long numberOf(int line) {
            return line < numbers.length ? numbers[line] : numbers[0] + line;
        }
    }

    private final String part;
    private final Scratch scratch;
    private final List<Piece> pieces = new ArrayList<>();
    private ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    private LongStream.Builder numbers = LongStream.builder();

    /** The part is the name of the file that the lines were once in, or empty. */
    MendedText(String part, Scratch scratch) {
        this.part = part;
        this.scratch = scratch;
    }

    String part() {
        return part;
    }

    long size() {
        return pieces.stream().mapToLong(piece -> piece.length).sum();
    }

    /** Adds a line from its cursor on. */
    void add(Line line) {
        bytes.write(line.buffer(), line.position(), line.end() - line.position());
        bytes.write('\n');
        numbers.add(line.number());
    }

    boolean isPieceFull() {
        return bytes.size() >= PIECE_BYTES;
    }

    /** Makes the lines added so far readable. */
    void endPiece() throws IOException {
        if (bytes.size() > 0) {
            pieces.add(new Piece(
                    scratch.add(bytes.toByteArray()),
                    bytes.size(),
                    numbers.build().toArray()));
            bytes = new ByteArrayOutputStream();
            numbers = LongStream.builder();
        }
    }

    /** Adds the readable lines of another text with the same scratch. */
    void append(MendedText other) {
        pieces.addAll(other.pieces);
    }

    InputFile asFile(FileName name, long modifiedMillis, List<Problem> notes) {
        return new InputFile(name, modifiedMillis, size(), false, this, null, () -> null, notes);
    }

    void reversePieces() {
        Collections.reverse(pieces);
    }

    @Override
    public long lineInFile(long line) {
        long left = line - 1;
        for (Piece piece : pieces) {
            if (left < piece.lines) {
                return piece.numberOf((int) left);
            }
            left -= piece.lines;
        }
        return line;
    }

    @Override
    public InputStream open(long offset) {
        return new BulkStream() {
            private int index;
            private long within = offset;

            @Override
            public int read(byte[] buffer, int from, int wanted) throws IOException {
                while (index < pieces.size() && within >= pieces.get(index).length) {
                    within -= pieces.get(index++).length;
                }
                if (index == pieces.size()) {
                    return -1;
                }
                Piece piece = pieces.get(index);
                try (InputStream in = scratch.open(piece.offset + within)) {
                    int count = in.readNBytes(buffer, from, (int) Math.min(wanted, piece.length - within));
                    within += count;
                    return count;
                }
            }
        };
    }
}
