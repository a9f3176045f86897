package dev.pauseline.app.cli;

import dev.pauseline.app.format.TimeFormat;
import dev.pauseline.app.format.TypedTime;
import dev.pauseline.app.input.HeapGuardedReader;
import dev.pauseline.app.product.BundledSample;
import dev.pauseline.app.report.OverlayText;
import dev.pauseline.app.report.RunPart;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.overlay.Overlay;
import dev.pauseline.model.overlay.OverlaySource;
import dev.pauseline.model.overlay.OverlaySource.Setting;
import dev.pauseline.model.stats.Spikes;
import dev.pauseline.parsers.files.ReadListener;
import dev.pauseline.parsers.overlay.OverlayQuestion;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import picocli.CommandLine.Option;

/** The options that lay the user's own timed values over the runs. */
final class OverlayOptions {
    @Option(
            names = "--overlay",
            paramLabel = "FILE",
            order = 60,
            description =
                    "Your own timed values, such as request latency: CSV, JMeter, k6, Locust, hey, Grafana or HdrHistogram."
                            + " Can be repeated. Give each option below once for all, or once for each.")
    List<String> files = new ArrayList<>();

    @Option(
            names = "--slow",
            paramLabel = "TIME",
            order = 61,
            description = "A request that takes this long is slow. Default: picked from the file.")
    List<String> slow = new ArrayList<>();

    @Option(
            names = "--overlay-shift",
            paramLabel = "TIME",
            order = 62,
            description = "Add this to the file's times, as in 1.5s or -2h.")
    List<String> shift = new ArrayList<>();

    @Option(
            names = "--overlay-column",
            paramLabel = "NAME",
            order = 63,
            description = "The column, k6 metric or histogram tag to show.")
    List<String> column = new ArrayList<>();

    @Option(
            names = "--overlay-unit",
            paramLabel = "UNIT",
            order = 64,
            description = "Of its values: ns, us, ms, s, bytes, %% or none.")
    List<String> unit = new ArrayList<>();

    @Option(
            names = "--overlay-zone",
            paramLabel = "ZONE",
            order = 65,
            description = "Of times that name none, as in UTC, +02:00 or Europe/Berlin.")
    List<String> zone = new ArrayList<>();

    @Option(
            names = "--overlay-stamp",
            paramLabel = "start|end",
            order = 66,
            description = "What a time stamp marks of its request. Default: told from the data.")
    List<String> stamp = new ArrayList<>();

    // A message names these three to whoever needs them.
    @Option(names = "--overlay-time", hidden = true)
    List<String> time = new ArrayList<>();

    @Option(names = "--overlay-dates", hidden = true)
    List<String> dates = new ArrayList<>();

    @Option(names = "--overlay-decimal", hidden = true)
    List<String> decimal = new ArrayList<>();

    List<OverlaySource> sources() {
        if (files.isEmpty() && hasSettings()) {
            throw new CommandException("--slow and the --overlay-… options need --overlay FILE.");
        }
        List<OverlaySource> sources = new ArrayList<>();
        for (int i = 0; i < files.size(); i++) {
            Map<Setting, String> answers = new EnumMap<>(Setting.class);
            for (Setting setting : Setting.values()) {
                of(i, given(setting), option(setting)).ifPresent(answer -> answers.put(setting, answer));
            }
            sources.add(new OverlaySource(
                    Sources.path(files.get(i)).toString(),
                    answers,
                    of(i, shift, "--overlay-shift")
                            .map(OverlayOptions::shiftSeconds)
                            .orElse(OptionalDouble.empty()),
                    of(i, slow, "--slow").map(OverlayOptions::slowSeconds).orElse(OptionalDouble.empty())));
        }
        return sources;
    }

    /** Lays the sample's latencies over it, unless other files are named. */
    void addSample(Sources sources) throws IOException {
        if (sources.sample && sources.names.isEmpty() && files.isEmpty()) {
            OverlaySource latencies = BundledSample.latencies();
            files = List.of(latencies.file());
            slow = slow.isEmpty() ? List.of(latencies.slowSeconds().orElseThrow() + "s") : slow;
        }
    }

    private boolean hasSettings() {
        for (List<String> given : List.of(slow, shift, column, unit, zone, time, dates, decimal, stamp)) {
            if (!given.isEmpty()) {
                return true;
            }
        }
        return false;
    }

    private List<String> given(Setting setting) {
        return switch (setting) {
            case COLUMN -> column;
            case TIME -> time;
            case UNIT -> unit;
            case ZONE -> zone;
            case DATES -> dates;
            case DECIMAL -> decimal;
            case STAMP -> stamp;
        };
    }

    private static String option(Setting setting) {
        return "--overlay-" + setting.id();
    }

    /** An empty value leaves that file to itself. */
    private Optional<String> of(int file, List<String> given, String option) {
        if (given.size() > 1 && given.size() != files.size()) {
            throw new CommandException("Give " + option + " once, or once for each --overlay.");
        }
        return given.isEmpty()
                ? Optional.empty()
                : Optional.of(given.get(given.size() == 1 ? 0 : file)).filter(value -> !value.isBlank());
    }

    private static OptionalDouble slowSeconds(String typed) {
        OptionalDouble seconds = TypedTime.duration(typed);
        if (!(seconds.orElse(0) > 0)) {
            throw new CommandException("--slow " + typed + " is no limit. Give a time with its unit, such as 200ms.");
        }
        return seconds;
    }

    private static OptionalDouble shiftSeconds(String typed) {
        OptionalDouble seconds = TypedTime.shift(typed);
        if (seconds.isEmpty()) {
            throw new CommandException(
                    "--overlay-shift " + typed + " is no time. Give one with its unit, such as 1.5s or -2h.");
        }
        return seconds;
    }

    boolean reads(Path file) throws IOException {
        for (String name : files) {
            if (Files.exists(file) && Files.exists(Sources.path(name)) && Files.isSameFile(Sources.path(name), file)) {
                return true;
            }
        }
        return false;
    }

    /** Tells on standard error what was left out or taken for granted, and of a file that meets no run. */
    List<RunPart> layOver(List<RunPart> parts, Terminal terminal) throws IOException {
        if (files.isEmpty() && !hasSettings()) {
            return parts;
        }
        List<Overlay> overlays = new ArrayList<>();
        for (OverlaySource source : sources()) {
            overlays.add(read(source, parts.stream().map(RunPart::timeline).toList(), terminal));
        }
        List<RunPart> laid = parts.stream()
                .map(part -> part.with(part.timeline()
                        .withOverlays(Stream.concat(part.timeline().overlays().stream(), overlays.stream())
                                .toList())))
                .toList();
        for (Overlay overlay : overlays) {
            List<Spikes> placings = laid.stream()
                    .flatMap(part -> Spikes.of(part.timeline()).stream())
                    .filter(spikes -> spikes.overlay().equals(overlay))
                    .toList();
            if (placings.stream().noneMatch(Spikes::overlapsRun)) {
                terminal.note("warning: " + overlay.name() + ": "
                        + OverlayText.misfit(
                                placings.get(placings.size() - 1),
                                TimeFormat.of(laid.get(laid.size() - 1).timeline()))
                        + (laid.get(laid.size() - 1).timeline().axis().isTimed() ? " Use --overlay-shift." : ""));
            }
        }
        return laid;
    }

    static Overlay read(OverlaySource source, List<Timeline> runs, Terminal terminal) throws IOException {
        try {
            Overlay overlay = HeapGuardedReader.readOverlay(source, runs, ReadListener.NONE);
            for (Overlay.Note note : overlay.content().notes()) {
                terminal.note("warning: " + overlay.name() + ": " + note.text()
                        + note.setting()
                                .map(setting -> " " + option(setting) + " changes that.")
                                .orElse(""));
            }
            return overlay;
        } catch (OverlayQuestion open) {
            throw new CommandException(
                    open.getMessage() + "\nSay so with " + option(open.setting()) + ", such as: "
                            + open.choices().stream()
                                    .limit(20)
                                    .map(choice -> "'" + choice + "'")
                                    .collect(Collectors.joining(", ")),
                    open);
        }
    }
}
