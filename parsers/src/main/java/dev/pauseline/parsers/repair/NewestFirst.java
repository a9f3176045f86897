package dev.pauseline.parsers.repair;

import dev.pauseline.parsers.files.Scratch;
import dev.pauseline.parsers.lines.HeldLine;
import dev.pauseline.parsers.spi.Line;
import dev.pauseline.parsers.wrappers.RecordPlaces;
import dev.pauseline.parsers.wrappers.Wrapping;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/** Turns round the records of an export that has the newest first. The lines within a record keep their order. */
final class NewestFirst implements Repair {
    /** Nothing marks where the records of a plain export begin, so each of these is tried. */
    private enum RecordStart {
        EACH_LINE,
        /** The lines without a time belong to the line before. */
        EACH_TIME,
        /** A record has several times, or the tool left lines with the same time in their order. */
        EARLIER_TIME
    }

    private final RecordStart recordStart;
    private final RecordPlaces places;
    private final MendedText text;
    private final Deque<List<HeldLine>> records = new ArrayDeque<>();
    private RecordPlaces.Place last = new RecordPlaces.Place("", Double.NaN);
    private long heldBytes;

    private NewestFirst(RecordStart recordStart, Wrapping wrapping, Scratch scratch) {
        this.recordStart = recordStart;
        this.places = new RecordPlaces(wrapping);
        this.text = new MendedText("", scratch);
    }

    /** The way of turning the sample round that reads best. */
    static Kind suiting(FirstLines sample) throws IOException {
        List<Kind> kinds = new ArrayList<>();
        for (RecordStart start : RecordStart.values()) {
            kinds.add(scratch -> new NewestFirst(start, sample.wrapping(), scratch));
        }
        return TrialRead.bestOf(kinds, sample);
    }

    @Override
    public void accept(Line line) throws IOException {
        HeldLine held = new HeldLine(line, "");
        if (startsRecord(line) || records.isEmpty()) {
            if (heldBytes >= MendedText.PIECE_BYTES) {
                writePiece();
            }
            records.push(new ArrayList<>(1));
        }
        records.element().add(held);
        heldBytes += held.bytes().length + 1;
    }

    @Override
    public String description() {
        return "has its newest lines first, and was turned round";
    }

    @Override
    public List<MendedText> finish() throws IOException {
        writePiece();
        text.reversePieces();
        return List.of(text);
    }

    private boolean startsRecord(Line line) {
        if (recordStart == RecordStart.EACH_LINE) {
            return true;
        }
        RecordPlaces.Place place = places.of(line);
        if (place == null || Double.isNaN(place.order())) {
            return false;
        }
        boolean goesOn = place.order() >= last.order() && place.sender().equals(last.sender());
        last = place;
        return recordStart == RecordStart.EACH_TIME || !goesOn;
    }

    private void writePiece() throws IOException {
        Line line = new Line();
        for (List<HeldLine> record : records) {
            for (HeldLine held : record) {
                held.copyTo(line);
                text.add(line);
            }
        }
        text.endPiece();
        records.clear();
        heldBytes = 0;
    }
}
