package dev.pauseline.app.investigation;

import static dev.pauseline.parsers.text.JsonValue.object;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.jr.ob.JSON;
import dev.pauseline.app.chart.LaneSettings;
import dev.pauseline.app.format.LogText;
import dev.pauseline.app.format.TimeFormat;
import dev.pauseline.app.format.TypedGoal;
import dev.pauseline.app.format.TypedLimit;
import dev.pauseline.app.format.TypedPackages;
import dev.pauseline.app.notes.Note;
import dev.pauseline.model.Assumptions;
import dev.pauseline.model.RunId;
import dev.pauseline.model.TimeRange;
import dev.pauseline.model.overlay.OverlaySource;
import dev.pauseline.model.source.TimeAxis;
import dev.pauseline.model.text.Units;
import dev.pauseline.parsers.text.JsonValue;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;

/** Writes and reads the stored form of an investigation. Names that it does not know are passed over. */
final class InvestigationJson {
    private static final String FORMAT = "pauseline-investigation";
    private static final int VERSION = 2;
    private static final int LARGEST_BYTES = 16 << 20;
    private static final int LAST_YEAR = 9999;

    /** Nearly three centuries, which still fit a long as nanoseconds. */
    private static final double LARGEST_SECONDS = 9e9;

    /** The text is not an investigation of any release. */
    static final class DamagedException extends IOException {
        DamagedException(String name, String cause) {
            super(name + " is damaged: " + cause + ".");
        }
    }

    /** A later release wrote it, so it must not be written over. */
    static final class LaterVersionException extends IOException {
        LaterVersionException(String name, long version) {
            super(name + " was written by a later Pauseline, in version " + version
                    + " of the format. Update Pauseline to open it.");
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
            JsonValue root = JsonValue.parse(new String(json, StandardCharsets.UTF_8));
            long version = whole(root, "version", 0);
            if (!root.textOrEmpty("format").equals(FORMAT) || version < 1) {
                throw JsonValue.wrong(version < 1 ? "version" : "format");
            } else if (version > VERSION) {
                throw new LaterVersionException(name, version);
            }
            List<SavedTab> tabs = root.listOrEmpty("tabs", InvestigationJson::tab);
            return new Investigation(tabs, (int) Math.max(0, Math.min(tabs.size() - 1, whole(root, "currentTab", 0))));
        } catch (JacksonException e) {
            throw new DamagedException(name, "its description is not whole JSON");
        } catch (IllegalArgumentException e) {
            throw new DamagedException(name, LogText.oneLine(String.valueOf(e.getMessage())));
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
                each(tab.overlays(), InvestigationJson::write),
                "assumptions",
                Optional.of(tab.assumptions()).filter(told -> !told.isEmpty()).map(InvestigationJson::write),
                "originals",
                each(tab.originals(), InvestigationJson::write),
                "comparison",
                Optional.of(true).filter(yes -> tab.isComparison()));
    }

    static SavedTab tab(JsonValue tab) {
        List<Source> sources = tab.listOrEmpty("sources", InvestigationJson::source);
        if (sources.isEmpty()) {
            throw JsonValue.wrong("sources");
        }
        return new SavedTab(
                sources,
                tab.find("shown").map(InvestigationJson::key),
                tab.listOrEmpty("runs", InvestigationJson::run),
                tab.listOrEmpty("overlays", InvestigationJson::overlay),
                tab.find("assumptions").map(InvestigationJson::assumptions).orElse(Assumptions.NONE),
                tab.listOrEmpty("originals", InvestigationJson::source),
                tab.find("comparison").filter(JsonValue::isTrue).isPresent());
    }

    static Object write(Assumptions told) {
        return object(
                "ownCode",
                told.ownCode(),
                "memoryLimit",
                told.memoryLimitBytes().stream().mapToObj(TypedLimit::text).findFirst(),
                "goal",
                told.goalSeconds().stream().mapToObj(TypedGoal::text).findFirst());
    }

    static Assumptions assumptions(JsonValue told) {
        return new Assumptions(
                TypedPackages.parse(String.join(",", told.listOrEmpty("ownCode", JsonValue::text)))
                        .orElseThrow(() -> JsonValue.wrong("ownCode")),
                told.find("memoryLimit")
                        .map(limit -> OptionalDouble.of(
                                TypedLimit.parse(limit.text()).orElseThrow(() -> JsonValue.wrong("memoryLimit"))))
                        .orElse(OptionalDouble.empty()),
                told.find("goal")
                        .map(goal -> OptionalDouble.of(
                                TypedGoal.parse(goal.text()).orElseThrow(() -> JsonValue.wrong("goal"))))
                        .orElse(OptionalDouble.empty()));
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

    static Source source(JsonValue source) {
        return new Source(
                constant(source, "kind", Source.Kind.FILE),
                source.textOrEmpty("path"),
                source.textOrEmpty("entry"),
                whole(source, "bytes", -1),
                source.textOrEmpty("sha256"));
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

    static RunKey key(JsonValue key) {
        return new RunKey(
                new RunId(
                        key.textOrEmpty("log"),
                        key.textOrEmpty("sender"),
                        (int) whole(key, "start", 1),
                        moment(key, "jvmStart").map(OffsetDateTime::toInstant)),
                key.listOrEmpty("pauses", InvestigationJson::event));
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

    static SavedRun run(JsonValue run) {
        Optional<OffsetDateTime> origin = moment(run, "origin");
        return new SavedRun(
                key(run.get("id")),
                new TimeAxis(
                        constant(run, "axis", TimeAxis.Kind.UPTIME),
                        origin.map(OffsetDateTime::toInstant),
                        origin.map(OffsetDateTime::getOffset)),
                run.find("view").map(InvestigationJson::view),
                run.listOrEmpty("notes", InvestigationJson::note));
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

    private static SavedView view(JsonValue view) {
        Map<String, String> choices = view.find("switches")
                .map(switches -> switches.map(JsonValue::text))
                .orElse(Map.of());
        return new SavedView(
                view.find("zoom").map(InvestigationJson::range),
                view.listOrEmpty("lanes", JsonValue::text),
                new LaneSettings(Map.copyOf(choices), Set.copyOf(view.listOrEmpty("hiddenSeries", JsonValue::text))),
                view.find("selection").map(InvestigationJson::event),
                constant(view, "time", TimeFormat.Mode.CLOCK),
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

    private static SavedOverlay overlay(JsonValue overlay) {
        Map<OverlaySource.Setting, String> answers = new HashMap<>();
        for (OverlaySource.Setting setting : OverlaySource.Setting.values()) {
            overlay.find("answers")
                    .flatMap(given -> given.find(setting.id()))
                    .ifPresent(answer -> answers.put(setting, answer.text()));
        }
        if (secondsIfAny(overlay, "slowSeconds").orElse(1) <= 0) {
            throw JsonValue.wrong("slowSeconds");
        }
        return new SavedOverlay(
                source(overlay.get("source")),
                new OverlaySource(
                        "", answers, secondsIfAny(overlay, "shiftSeconds"), secondsIfAny(overlay, "slowSeconds")));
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

    static Note note(JsonValue note) {
        if (note.textOrEmpty("id").isEmpty() || note.textOrEmpty("text").length() > Note.LONGEST_TEXT) {
            throw JsonValue.wrong(note.textOrEmpty("id").isEmpty() ? "id" : "text");
        }
        return new Note(
                note.textOrEmpty("id"), constant(note, "on", Note.Kind.MOMENT), range(note), note.textOrEmpty("text"));
    }

    private static Object write(EventTime event) {
        return object("atSeconds", event.start(), "lengthSeconds", event.seconds());
    }

    private static EventTime event(JsonValue event) {
        return new EventTime(seconds(event, "atSeconds"), seconds(event, "lengthSeconds"));
    }

    private static TimeRange range(JsonValue range) {
        return new TimeRange(seconds(range, "fromSeconds"), seconds(range, "toSeconds"));
    }

    private static Optional<OffsetDateTime> moment(JsonValue fields, String name) {
        Optional<OffsetDateTime> moment = fields.find(name).map(text -> text.parsed(OffsetDateTime::parse));
        if (moment.isPresent() && Math.abs(moment.get().getYear()) > LAST_YEAR) {
            throw JsonValue.wrong(name);
        }
        return moment;
    }

    private static long whole(JsonValue object, String name, long absent) {
        return object.find(name).map(value -> (long) value.number()).orElse(absent);
    }

    private static double seconds(JsonValue object, String name) {
        double seconds = object.get(name).number();
        if (Math.abs(seconds) >= LARGEST_SECONDS) {
            throw JsonValue.wrong(name);
        }
        return seconds;
    }

    private static OptionalDouble secondsIfAny(JsonValue object, String name) {
        return object.find(name).isPresent() ? OptionalDouble.of(seconds(object, name)) : OptionalDouble.empty();
    }

    private static <E extends Enum<E>> E constant(JsonValue object, String name, E absent) {
        return object.find(name)
                .map(value -> value.known(absent.getDeclaringClass()))
                .orElse(absent);
    }

    private static <T> List<Object> each(List<T> items, Function<T, Object> writer) {
        return items.stream().map(writer).toList();
    }
}
