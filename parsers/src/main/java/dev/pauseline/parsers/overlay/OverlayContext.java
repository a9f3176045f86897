package dev.pauseline.parsers.overlay;

import dev.pauseline.model.Events;
import dev.pauseline.model.TimeRange;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.overlay.Overlay;
import dev.pauseline.model.overlay.OverlaySource;
import dev.pauseline.model.overlay.OverlaySource.Setting;
import dev.pauseline.parsers.spi.RefusedInputException;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** What one read of one file has to go by: what the user said, what the runs say of the time, and the notes that come of it. */
final class OverlayContext {
    private static final double NEAR_SECONDS = 3 * 86_400;

    private final OverlaySource source;
    private final String name;
    private final List<Timeline> runs;
    private final List<Overlay.Note> notes = new ArrayList<>();

    OverlayContext(OverlaySource source, String name, List<Timeline> runs) {
        this.source = source;
        this.name = name;
        this.runs = runs.stream().filter(run -> run.axis().origin().isPresent()).toList();
    }

    Optional<String> answer(Setting setting) {
        return source.answer(setting).map(String::strip).filter(answer -> !answer.isEmpty());
    }

    /** The place of the user's answer among the choices, or -1 if there is no answer. */
    int chosen(Setting setting, List<String> choices) throws OverlayQuestion {
        Optional<String> answer = answer(setting);
        if (answer.isEmpty()) {
            return -1;
        }
        int exact = choices.indexOf(answer.get());
        return exact >= 0
                ? exact
                : IntStream.range(0, choices.size())
                        .filter(i -> choices.get(i).equalsIgnoreCase(answer.get()))
                        .findFirst()
                        .orElseThrow(
                                () -> question("\"" + answer.get() + "\" is none of the choices.", setting, choices));
    }

    boolean hasSlowLimit() {
        return source.slowSeconds().isPresent();
    }

    /** From the start of the first run to the end of the last, in seconds since 1970; empty if none has a clock. */
    Optional<TimeRange> runClock() {
        return runs.stream()
                .map(run -> {
                    double origin = originOf(run);
                    return new TimeRange(
                            origin + run.span().from(), origin + run.span().to());
                })
                .reduce(TimeRange::joinedWith);
    }

    /** Within three days, which leaves room for any zone. */
    boolean isNearRun(double epochSeconds) {
        return runClock()
                .filter(run -> run.isNear(new TimeRange(epochSeconds, epochSeconds), NEAR_SECONDS))
                .isPresent();
    }

    /** In seconds, of the pauses between two times since 1970; 0 if there is none. */
    double longestPause(TimeRange epochSeconds) {
        double longest = 0;
        for (Timeline run : runs) {
            double origin = originOf(run);
            Events pauses = run.pauses();
            int row = pauses.longest(
                    pauses.overlapping(new TimeRange(epochSeconds.from() - origin, epochSeconds.to() - origin)));
            longest = row < 0 ? longest : Math.max(longest, pauses.end(row) - pauses.start(row));
        }
        return longest;
    }

    private static double originOf(Timeline run) {
        return (double) run.axis().origin().orElseThrow().toEpochMilli() / 1e3;
    }

    ZoneOffset runZone() {
        return runs.stream()
                .flatMap(run -> run.axis().zone().stream())
                .findFirst()
                .orElse(ZoneOffset.UTC);
    }

    OverlayQuestion question(String sentence, Setting setting, List<String> choices) {
        return new OverlayQuestion(name + ": " + sentence, setting, choices);
    }

    /** The cause is worded to follow the file's name. */
    RefusedInputException refusal(String cause) {
        return new RefusedInputException(name + " " + cause + ".");
    }

    void note(String sentence) {
        notes.add(new Overlay.Note(sentence, Optional.empty()));
    }

    void assumed(String sentence, Setting setting) {
        notes.add(new Overlay.Note(sentence, Optional.of(setting)));
    }

    List<Overlay.Note> notes() {
        return List.copyOf(notes);
    }

    OverlaySource source() {
        return source;
    }

    String name() {
        return name;
    }
}
