package dev.pauseline.model.stats;

import dev.pauseline.model.Coverage;
import dev.pauseline.model.Events;
import dev.pauseline.model.Samples;
import dev.pauseline.model.TimeRange;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.series.RemsetField;
import dev.pauseline.model.series.RemsetField.Measure;
import dev.pauseline.model.series.RemsetField.RegionType;
import dev.pauseline.model.store.Rows;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntToDoubleFunction;
import java.util.function.ToDoubleFunction;

/**
 * G1's remembered sets over a range: what they cost its pauses, and what they held. A moment is one of the labels of
 * {@link RemsetField}. Moments are never mixed, since a collection empties the sets of the regions that it takes.
 */
public final class Remsets {
    private final Samples<RemsetField> summaries;
    private final Rows summaryRows;
    private final Events allPauses;
    private final List<RemsetWork.Pause> pauses = new ArrayList<>();

    Remsets(Timeline timeline, TimeRange range) {
        summaries = timeline.samples(RemsetField.class);
        summaryRows = summaries.within(range);
        allPauses = timeline.pauses();
        RemsetWork work = new RemsetWork(timeline);
        if (work.hasScanning() && !timeline.coverage().has(Coverage.Caveat.SCANNING_INCLUDES_COPYING)) {
            Rows rows = timeline.pauses().overlapping(range);
            for (int row = rows.from(); row < rows.to(); row++) {
                RemsetWork.Pause pause = work.of(row);
                if (!Double.isNaN(pause.scanSeconds())) {
                    pauses.add(pause);
                }
            }
        }
    }

    /** The pauses whose scanning is logged. None from JFR, which counts object copying into it. */
    public List<RemsetWork.Pause> pauses() {
        return Collections.unmodifiableList(pauses);
    }

    /** One figure of each of the {@link #pauses()}, such as {@code Pause::scanSeconds}. */
    public Tally perPause(ToDoubleFunction<RemsetWork.Pause> figure) {
        Tally tally = new Tally();
        for (RemsetWork.Pause pause : pauses) {
            tally.add(figure.applyAsDouble(pause), pause.row());
        }
        return tally;
    }

    public Tally held(String moment, RegionType type, Measure measure) {
        return summarised(moment, RemsetField.of(type, measure));
    }

    /** By all region types together. */
    public Tally held(String moment, Measure measure) {
        return tally(moment, row -> ofAllTypes(measure, row));
    }

    /** The occupied cards of all sets as a pause began, by its row, for the pauses that have a summary. */
    public Map<Integer, Double> cardsBeforePauses() {
        Map<Integer, Double> cards = new HashMap<>();
        for (int row = summaryRows.from(); row < summaryRows.to(); row++) {
            int pause = allPauses.rowOf(summaries.eventId(row));
            if (pause >= 0 && summaries.label(row).equals(RemsetField.BEFORE_GC)) {
                cards.put(pause, ofAllTypes(Measure.OCCUPIED_CARDS, row));
            }
        }
        return cards;
    }

    private double ofAllTypes(Measure measure, int row) {
        Tally types = new Tally();
        for (RegionType type : RegionType.values()) {
            types.add(summaries.get(RemsetField.of(type, measure), row));
        }
        return types.total();
    }

    public Tally summarised(String moment, RemsetField field) {
        return tally(moment, row -> summaries.get(field, row));
    }

    private Tally tally(String moment, IntToDoubleFunction value) {
        Tally tally = new Tally();
        for (int row = summaryRows.from(); row < summaryRows.to(); row++) {
            if (summaries.label(row).equals(moment)) {
                tally.add(value.applyAsDouble(row), row);
            }
        }
        return tally;
    }
}
