package dev.pauseline.app.cli;

import dev.pauseline.app.chart.Lane;
import dev.pauseline.app.chart.LaneOption;
import dev.pauseline.app.chart.LaneSettings;
import dev.pauseline.app.chart.Theme;
import dev.pauseline.app.chart.Viewpoint;
import dev.pauseline.app.chart.lanes.Lanes;
import dev.pauseline.app.chart.lanes.process.ProcessLanes;
import dev.pauseline.app.export.Paintable;
import dev.pauseline.app.export.Picture;
import dev.pauseline.app.format.TimeFormat;
import dev.pauseline.app.investigation.SavedView;
import dev.pauseline.app.report.RunPart;
import dev.pauseline.model.TimeRange;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.diagnosis.Diagnosis;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say what an exported picture shows. */
final class PictureOptions {
    private static final Pattern SIZE = Pattern.compile("(\\d{1,5})[xX×](\\d{1,5})");
    private static final int LEAST_WIDTH = 400;
    private static final int LEAST_HEIGHT = 200;
    private static final long MOST_PIXELS = 100_000_000;

    @Option(
            names = "--lanes",
            split = ",",
            paramLabel = "LANE",
            order = 2,
            description = "Lanes from top to bottom, such as heap,pauses,phases,remset. Add a lane's switches after"
                    + " colons: pauses:Log. Default: those that the window opens with.")
    List<String> lanes = new ArrayList<>();

    @Option(
            names = "--size",
            paramLabel = "WxH",
            order = 3,
            description = "Default: 1600x900, taller for more than four lanes.")
    @Nullable
    String size;

    @Option(
            names = "--scale",
            paramLabel = "N",
            order = 4,
            description = "A PNG has this many times the pixels each way.")
    double scale = 1;

    @Option(names = "--theme", paramLabel = "light|dark", order = 5, description = "Default: light.")
    Theme theme = Theme.LIGHT;

    @Option(
            names = "--time",
            paramLabel = "uptime|clock|utc",
            order = 6,
            description = "The time axis. Default: clock, where the log has it.")
    TimeFormat.Mode time = TimeFormat.Mode.CLOCK;

    @Option(names = "--verdict", order = 7, description = "Write the verdict below the picture's title.")
    boolean verdict;

    Picture picture(RunPart run) {
        return picture(run, Optional.empty());
    }

    /** The options overrule a saved view. */
    Picture picture(RunPart run, Optional<SavedView> saved) {
        Timeline timeline = run.timeline();
        List<Lane> usual = saved.map(view -> view.lanesFor(timeline))
                .filter(some -> !some.isEmpty())
                .orElseGet(() -> ProcessLanes.PROCESS_MEMORY.hasData(timeline)
                        ? Lanes.defaultsFor(timeline, Diagnosis.of(timeline))
                        : Lanes.defaultsFor(timeline));
        List<Lane> chosen = new ArrayList<>(lanes.isEmpty() ? usual : List.of());
        LaneSettings settings = saved.map(SavedView::switches).orElse(LaneSettings.DEFAULT);
        for (String wanted : lanes) {
            String[] parts = wanted.strip().split(":", 2);
            Lane lane = lane(parts[0], timeline);
            if (!chosen.contains(lane)) {
                chosen.add(lane);
            }
            settings = parts.length == 2 && lane.hasData(timeline)
                    ? switched(settings, lane, parts[1], timeline)
                    : settings;
        }
        TimeRange range = run.isWhole() || run.range().length() == 0 ? Viewpoint.wholeRun(timeline) : run.range();
        Viewpoint viewpoint = new Viewpoint(
                timeline,
                range,
                saved.flatMap(SavedView::selection).flatMap(event -> event.findIn(timeline)),
                settings,
                TimeFormat.of(timeline, time),
                theme,
                Optional.of(Diagnosis.of(run.statistics())),
                run.notes());
        return sized(Picture.of(viewpoint, chosen)).captioned(verdict);
    }

    private static Lane lane(String id, Timeline timeline) {
        return Lanes.byId(id.toLowerCase(Locale.ROOT), timeline)
                .orElseThrow(() -> new CommandException("There is no lane \"" + id + "\". The lanes are: "
                        + String.join(
                                ", ",
                                Lanes.allFor(timeline).stream().map(Lane::id).toList()) + "."));
    }

    /** The name of a phase can hold a colon, so all the text is tried as one choice first. */
    private static LaneSettings switched(LaneSettings settings, Lane lane, String text, Timeline timeline) {
        List<String> offered = new ArrayList<>();
        for (LaneOption option : lane.options(timeline)) {
            for (String choice : option.choices()) {
                if (choice.equalsIgnoreCase(text.strip())) {
                    return settings.choose(lane, option.name(), choice);
                }
                offered.add(choice);
            }
        }
        String[] parts = text.split(":", 2);
        if (parts.length == 2) {
            return switched(switched(settings, lane, parts[0], timeline), lane, parts[1], timeline);
        }
        throw new CommandException("The lane " + lane.id() + " has no switch \"" + text + "\". "
                + (offered.isEmpty() ? "It has none for this run." : "It has: " + String.join(", ", offered) + "."));
    }

    private Picture sized(Picture usual) {
        return withinLimits(
                size == null ? usual : new Picture(usual.viewpoint(), usual.lanes(), side(size, 1), side(size, 2)));
    }

    /** For a picture whose content decides its height. */
    int width() {
        return size == null ? Picture.USUAL_WIDTH : side(size, 1);
    }

    int height() {
        return side(Objects.requireNonNull(size), 2);
    }

    private static int side(String size, int which) {
        Matcher sides = SIZE.matcher(size.strip());
        if (!sides.matches()) {
            throw new CommandException(
                    "--size " + size + " is no size. Give width and height in pixels, as in 1600x900.");
        } else if (Integer.parseInt(sides.group(1)) < LEAST_WIDTH || Integer.parseInt(sides.group(2)) < LEAST_HEIGHT) {
            throw new CommandException("--size must be at least " + LEAST_WIDTH + "x" + LEAST_HEIGHT + ".");
        }
        return Integer.parseInt(sides.group(which));
    }

    <P extends Paintable> P withinLimits(P picture) {
        if (!(scale >= 0.25) || scale * picture.width() * scale * picture.height() > MOST_PIXELS) {
            throw new CommandException("--scale must be at least 0.25, and the picture at most 100 million pixels.");
        }
        return picture;
    }
}
