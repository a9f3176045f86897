package dev.pauseline.app.investigation;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.jr.ob.JSON;
import dev.pauseline.app.chart.LaneSettings;
import dev.pauseline.app.format.TimeFormat;
import dev.pauseline.app.notes.Note;
import dev.pauseline.model.RunId;
import dev.pauseline.model.TimeRange;
import dev.pauseline.model.overlay.OverlaySource;
import dev.pauseline.model.source.TimeAxis;
import dev.pauseline.model.text.Units;
import java.io.CharConversionException;
import java.io.IOException;
import java.io.InputStream;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;

/** Writes and reads the stored form of an investigation. Names that it does not know are passed over. */
final class InvestigationJson {
    private static final String FORMAT = "pauseline-investigation";
    private static final int VERSION = 1;
    private static final int LARGEST_BYTES = 16 << 20;
    private static final int LAST_YEAR = 9999;

    /** The text is not an investigation of any release. */
    static final class DamagedException extends IOException {
        DamagedException(String name, String cause) {
            super(name + " is damaged: " + cause + ".");
        }
    }

    private InvestigationJson() {}

    static byte[] write(Investigation investigation) throws IOException {
        byte[] json = JSON.std
                .with(JSON.Feature.PRETTY_PRINT_OUTPUT)
                .asBytes(object(
                        "format",
                        FORMAT,
                        "version",
                        VERSION,
                        "currentTab",
                        investigation.current(),
                        "tabs",
                        each(investigation.tabs(), InvestigationJson::write)));
        if (json.length > LARGEST_BYTES) {
            throw new IOException("the notes and views take more than " + Units.bytes(LARGEST_BYTES));
        }
        return json;
    }

    /** @throws IOException with a sentence for the user, which calls the input by this name */
    static Investigation read(InputStream in, String name) throws IOException {
        byte[] json = in.readNBytes(LARGEST_BYTES + 1);
        if (json.length > LARGEST_BYTES) {
            throw new DamagedException(name, "its description is larger than " + Units.bytes(LARGEST_BYTES));
        }
        try {
            Fields root = new Fields(JSON.std.anyFrom(json) instanceof Map<?, ?> map ? map : Map.of());
            long version = root.whole("version", 0);
            if (!root.text("format").equals(FORMAT) || version < 1) {
                throw Fields.wrong(version < 1 ? "version" : "format");
            } else if (version > VERSION) {
                throw new IOException(name + " was written by a later Pauseline, in version " + version
                        + " of the format. Update Pauseline to open it.");
            }
            List<SavedTab> tabs = root.objects("tabs", InvestigationJson::tab);
            return new Investigation(tabs, (int) Math.max(0, Math.min(tabs.size() - 1, root.whole("currentTab", 0))));
        } catch (JacksonException | CharConversionException e) {
            throw new DamagedException(name, "its description is not whole JSON");
        } catch (IllegalArgumentException e) {
            throw new DamagedException(name, String.valueOf(e.getMessage()));
        }
    }

    private static Object write(SavedTab tab) {
        return object(
                "sources",
                each(tab.sources(), InvestigationJson::write),
                "shown",
                tab.shown().map(InvestigationJson::write),
                "runs",
                each(tab.runs(), InvestigationJson::write),
                "overlays",
                each(tab.overlays(), InvestigationJson::write));
    }

    private static SavedTab tab(Fields tab) {
        List<Source> sources = tab.objects("sources", InvestigationJson::source);
        if (sources.isEmpty()) {
            throw Fields.wrong("sources");
        }
        return new SavedTab(
                sources,
                tab.object("shown").map(InvestigationJson::key),
                tab.objects("runs", InvestigationJson::run),
                tab.objects("overlays", InvestigationJson::overlay));
    }

    private static Object write(Source source) {
        return object(
                "kind",
                source.kind(),
                "path",
                source.path(),
                "entry",
                source.entry(),
                "bytes",
                Optional.of(source.bytes()).filter(bytes -> bytes >= 0),
                "sha256",
                source.sha256());
    }

    private static Source source(Fields source) {
        return new Source(
                source.constant("kind", Source.Kind.FILE),
                source.text("path"),
                source.text("entry"),
                source.whole("bytes", -1),
                source.text("sha256"));
    }

    private static Object write(RunKey key) {
        RunId id = key.id();
        return object(
                "log",
                id.log(),
                "sender",
                id.sender(),
                "start",
                id.start(),
                "jvmStart",
                id.jvmStart().map(Instant::toString),
                "pauses",
                each(key.pauses(), InvestigationJson::write));
    }

    private static RunKey key(Fields key) {
        return new RunKey(
                new RunId(
                        key.text("log"),
                        key.text("sender"),
                        (int) key.whole("start", 1),
                        moment(key, "jvmStart").map(OffsetDateTime::toInstant)),
                key.objects("pauses", InvestigationJson::event));
    }

    private static Object write(SavedRun run) {
        TimeAxis clock = run.clock();
        return object(
                "id",
                write(run.key()),
                "axis",
                clock.kind(),
                "origin",
                clock.origin()
                        .map(origin -> origin.atOffset(clock.zone().orElse(ZoneOffset.UTC))
                                .toString()),
                "view",
                run.view().map(InvestigationJson::write),
                "notes",
                each(run.notes(), InvestigationJson::write));
    }

    private static SavedRun run(Fields run) {
        Optional<OffsetDateTime> origin = moment(run, "origin");
        return new SavedRun(
                key(run.object("id").orElseThrow(() -> Fields.wrong("id"))),
                new TimeAxis(
                        run.constant("axis", TimeAxis.Kind.UPTIME),
                        origin.map(OffsetDateTime::toInstant),
                        origin.map(OffsetDateTime::getOffset)),
                run.object("view").map(InvestigationJson::view),
                run.objects("notes", InvestigationJson::note));
    }

    private static Object write(SavedView view) {
        return object(
                "zoom",
                view.zoom().map(zoom -> object("fromSeconds", zoom.from(), "toSeconds", zoom.to())),
                "lanes",
                view.lanes(),
                "switches",
                new TreeMap<>(view.switches().choices()),
                "hiddenSeries",
                new TreeSet<>(view.switches().hidden()),
                "selection",
                view.selection().map(InvestigationJson::write),
                "time",
                view.time(),
                "startTime",
                view.start().map(OffsetDateTime::toString));
    }

    private static SavedView view(Fields view) {
        Map<String, String> choices = new HashMap<>();
        view.object("switches")
                .ifPresent(switches -> switches.values()
                        .keySet()
                        .forEach(name -> choices.put(name.toString(), switches.text(name.toString()))));
        return new SavedView(
                view.object("zoom").map(InvestigationJson::range),
                view.texts("lanes"),
                new LaneSettings(Map.copyOf(choices), Set.copyOf(view.texts("hiddenSeries"))),
                view.object("selection").map(InvestigationJson::event),
                view.constant("time", TimeFormat.Mode.CLOCK),
                moment(view, "startTime"));
    }

    private static Object write(SavedOverlay overlay) {
        Map<String, String> answers = new TreeMap<>();
        overlay.how().answers().forEach((setting, answer) -> answers.put(setting.id(), answer));
        return object(
                "source",
                write(overlay.file()),
                "answers",
                answers,
                "shiftSeconds",
                overlay.how().shiftSeconds().stream().boxed().findAny(),
                "slowSeconds",
                overlay.how().slowSeconds().stream().boxed().findAny());
    }

    private static SavedOverlay overlay(Fields overlay) {
        Map<OverlaySource.Setting, String> answers = new HashMap<>();
        for (OverlaySource.Setting setting : OverlaySource.Setting.values()) {
            overlay.object("answers")
                    .filter(given -> given.has(setting.id()))
                    .ifPresent(given -> answers.put(setting, given.text(setting.id())));
        }
        if (overlay.secondsIfAny("slowSeconds").orElse(1) <= 0) {
            throw Fields.wrong("slowSeconds");
        }
        return new SavedOverlay(
                source(overlay.object("source").orElseThrow(() -> Fields.wrong("source"))),
                new OverlaySource(
                        "", answers, overlay.secondsIfAny("shiftSeconds"), overlay.secondsIfAny("slowSeconds")));
    }

    private static Object write(Note note) {
        return object(
                "id",
                note.id(),
                "on",
                note.kind(),
                "fromSeconds",
                note.range().from(),
                "toSeconds",
                note.range().to(),
                "text",
                note.text());
    }

    private static Note note(Fields note) {
        if (note.text("id").isEmpty() || note.text("text").length() > Note.LONGEST_TEXT) {
            throw Fields.wrong(note.text("id").isEmpty() ? "id" : "text");
        }
        return new Note(note.text("id"), note.constant("on", Note.Kind.MOMENT), range(note), note.text("text"));
    }

    private static Object write(EventTime event) {
        return object("atSeconds", event.start(), "lengthSeconds", event.seconds());
    }

    private static EventTime event(Fields event) {
        return new EventTime(event.seconds("atSeconds"), event.seconds("lengthSeconds"));
    }

    private static TimeRange range(Fields range) {
        return new TimeRange(range.seconds("fromSeconds"), range.seconds("toSeconds"));
    }

    private static Optional<OffsetDateTime> moment(Fields fields, String name) {
        Optional<OffsetDateTime> moment = fields.parsed(name, OffsetDateTime::parse);
        if (moment.isPresent() && Math.abs(moment.get().getYear()) > LAST_YEAR) {
            throw Fields.wrong(name);
        }
        return moment;
    }

    private static <T> List<Object> each(List<T> items, Function<T, Object> writer) {
        return items.stream().map(writer).toList();
    }

    /** Names and values in turn. What is empty is left out. */
    private static Object object(Object... pairs) {
        Map<Object, Object> object = new LinkedHashMap<>();
        for (int i = 0; i < pairs.length; i += 2) {
            Object value = pairs[i + 1] instanceof Optional<?> optional ? optional.orElse(null) : pairs[i + 1];
            if (value instanceof Enum<?> constant) {
                object.put(pairs[i], constant.name().toLowerCase(Locale.ROOT));
            } else if (value != null && !value.equals("") && !(value instanceof Collection<?> list && list.isEmpty())) {
                object.put(pairs[i], value);
            }
        }
        return object;
    }
}
