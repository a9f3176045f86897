package dev.pauseline.app.investigation;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import dev.pauseline.model.RunId;
import dev.pauseline.model.source.TimeAxis;
import dev.pauseline.parsers.text.JsonValue;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Recovers what is whole in an investigation's damaged JSON: each tab, or else each of its runs, or else each note. */
final class Salvage {
    /** Every note that we write has this member. Within a text, its quotation marks would be escaped. */
    private static final Pattern NOTE = Pattern.compile("\"on\"\\s*:");

    private static final JsonFactory JSON = new JsonFactory();
    private static final Source UNKNOWN_SOURCE = Source.of(Source.Kind.GONE, "Recovered notes");
    private static final SavedRun UNKNOWN_RUN = new SavedRun(
            new RunKey(new RunId("", "", 0, Optional.empty()), List.of()),
            new TimeAxis(TimeAxis.Kind.UPTIME, Optional.empty(), Optional.empty()),
            Optional.empty(),
            List.of());

    private final List<SavedTab> tabs = new ArrayList<>();

    // The pieces of a tab that is not whole.
    private final List<Source> sources = new ArrayList<>();
    private final List<SavedRun> runs = new ArrayList<>();
    private SavedRun run = UNKNOWN_RUN;

    private Salvage() {}

    static Investigation of(String text) {
        Salvage salvage = new Salvage();
        char[] characters = text.toCharArray();
        int at = text.indexOf('{');
        while (at >= 0) {
            int length = lengthOfObject(characters, at);
            at = text.indexOf('{', at + (length > 0 && salvage.take(text.substring(at, at + length)) ? length : 1));
        }
        salvage.endTab();
        return new Investigation(List.copyOf(salvage.tabs), 0);
    }

    /** Damage to a name leaves valid JSON, in which a reader would pass over all that is below the name. */
    static boolean holdsMoreNotes(String text, List<SavedRun> read) {
        return NOTE.matcher(text).results().count()
                > read.stream()
                        .flatMap(run -> run.notes().stream())
                        .filter(note -> !note.text().isEmpty())
                        .count();
    }

    /** 0 if it is not whole. */
    private static int lengthOfObject(char[] text, int from) {
        try (JsonParser parser = JSON.createParser(text, from, text.length - from)) {
            parser.nextToken();
            return (int) parser.skipChildren().currentLocation().getCharOffset();
        } catch (IOException notWhole) {
            return 0;
        }
    }

    /** False if its parts are to be looked at instead. */
    private boolean take(String object) {
        try {
            JsonValue json = JsonValue.parse(object);
            if (json.find("sources").isPresent()) {
                SavedTab tab = InvestigationJson.tab(json);
                endTab();
                return !holdsMoreNotes(object, tab.runs()) && tabs.add(tab);
            } else if (json.find("notes").isPresent() || json.find("view").isPresent()) {
                SavedRun whole = InvestigationJson.run(json);
                run = UNKNOWN_RUN;
                return !holdsMoreNotes(object, List.of(whole)) && runs.add(whole);
            } else if (json.find("text").isPresent()) {
                runs.add(run.withNotes(List.of(InvestigationJson.note(json))));
                run = UNKNOWN_RUN;
            } else if (json.find("log").isPresent()) {
                run = new SavedRun(InvestigationJson.key(json), UNKNOWN_RUN.clock(), Optional.empty(), List.of());
            } else if (json.find("kind").isPresent()) {
                if (!runs.isEmpty()) {
                    endTab();
                }
                sources.add(InvestigationJson.source(json));
            } else {
                return json.find("source").isPresent(); // An overlay, whose file is no source of the tab.
            }
            return true;
        } catch (IOException | IllegalArgumentException damaged) {
            return false;
        }
    }

    private void endTab() {
        if (!sources.isEmpty() || !runs.isEmpty()) {
            tabs.add(
                    SavedTab.of(sources.isEmpty() ? List.of(UNKNOWN_SOURCE) : List.copyOf(sources), List.copyOf(runs)));
        }
        sources.clear();
        runs.clear();
    }
}
