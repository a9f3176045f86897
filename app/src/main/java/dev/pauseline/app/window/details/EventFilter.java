package dev.pauseline.app.window.details;

import dev.pauseline.app.format.EventText;
import dev.pauseline.app.format.TypedTime;
import dev.pauseline.model.EventType;
import dev.pauseline.model.Events;
import java.util.Locale;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Reads what is typed into the event table's filter. Every term must hold: a word of the kind, name, cause or notes;
 * "-word" for its absence; "&gt;100ms" or "&lt;1s"; a GC id as "41" or "GC(41)".
 */
final class EventFilter {
    private static final Pattern TERM = Pattern.compile("([<>])\\s*([\\d.,]*\\s*(?:[mµu]?s|min)\\b|\\S*)|\\S+");
    private static final Pattern GC_ID = Pattern.compile("(?:gc\\()?(\\d{1,15})\\)?");

    private EventFilter() {}

    static IntPredicate of(String typed, Events events) {
        IntPredicate filter = row -> true;
        Matcher term = TERM.matcher(typed.toLowerCase(Locale.ROOT));
        while (term.find()) {
            filter = filter.and(
                    term.group(1) == null
                            ? word(term.group(), events)
                            : limit(term.group(1).equals(">"), term.group(2), events));
        }
        return filter;
    }

    /** A bare number is in milliseconds. A limit that is still being typed lets everything through. */
    private static IntPredicate limit(boolean above, String text, Events events) {
        OptionalDouble limit = TypedTime.duration(text.matches("[\\d.,]+") ? text + "ms" : text);
        if (limit.isEmpty()) {
            return row -> true;
        }
        double seconds = limit.getAsDouble();
        return above ? row -> events.duration(row) > seconds : row -> events.duration(row) < seconds;
    }

    private static IntPredicate word(String word, Events events) {
        Matcher id = GC_ID.matcher(word);
        if (id.matches()) {
            double wanted = Double.parseDouble(id.group(1));
            return row -> events.gcId(row) == wanted;
        }
        boolean absent = word.length() > 1 && word.startsWith("-");
        Set<EventType> types = events.types().stream()
                .filter(type -> wordsOf(type).contains(absent ? word.substring(1) : word) != absent)
                .collect(Collectors.toSet());
        return row -> types.contains(events.type(row));
    }

    private static String wordsOf(EventType type) {

        return String.join(" ", type.kind().label(), type.name(), type.cause(), EventText.flags(type, " "))
                .toLowerCase(Locale.ROOT);
    }
}
