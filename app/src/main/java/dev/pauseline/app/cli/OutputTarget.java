package dev.pauseline.app.cli;

import dev.pauseline.app.export.ChartImage;
import dev.pauseline.app.export.Fonts;
import dev.pauseline.app.export.OutputFile;
import dev.pauseline.app.export.Paintable;
import dev.pauseline.app.export.PictureTooSmallException;
import dev.pauseline.app.input.HeapGuardedReader;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;

/** The file that {@code -o} or {@code --junit} names. Its suffix decides what goes in it. */
record OutputTarget(Path path, String suffix) {

    /** Refuses any other suffix, and a file that is among the inputs. */
    static OutputTarget of(String name, List<String> suffixes, List<Path> inputs) throws IOException {
        System.setProperty("java.awt.headless", "true");
        Path path = Sources.path(name);
        String suffix = name.substring(name.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT);
        if (!suffixes.contains(suffix)) {
            int last = suffixes.size() - 1;
            String others = last == 0 ? "" : "." + String.join(", .", suffixes.subList(0, last)) + " or ";
            throw new CommandException(
                    "Cannot write " + name + ": its name must end in " + others + "." + suffixes.get(last) + ".");
        }
        if (isInput(path, inputs)) {
            throw new CommandException("Cannot write " + name + ": it is the input.");
        }
        return new OutputTarget(path, suffix);
    }

    /** A file in a folder that is read counts only if it holds GC data, so that an earlier export can be replaced. */
    private static boolean isInput(Path target, List<Path> inputs) throws IOException {
        if (!Files.isRegularFile(target)) {
            return false;
        }
        for (Path input : inputs) {
            if (Files.exists(input)
                    && (Files.isSameFile(input, target)
                            || (target.toRealPath().startsWith(input.toRealPath())
                                    && HeapGuardedReader.holdsGcData(target)))) {
                return true;
            }
        }
        return false;
    }

    void write(OutputFile.Content content) throws IOException {
        try {
            OutputFile.write(path, content);
        } catch (PictureTooSmallException tooSmall) {
            throw new CommandException(String.valueOf(tooSmall.getMessage()), tooSmall);
        }
    }

    /** The picture as PNG or SVG, or else the report. */
    void write(Paintable picture, double scale, OutputFile.Content report) throws IOException {
        Fonts.require();
        write(
                switch (suffix) {
                    case "png" -> out -> out.write(ChartImage.png(picture, scale));
                    case "svg" -> out -> out.write(ChartImage.svg(picture).getBytes(StandardCharsets.UTF_8));
                    default -> report;
                });
    }
}
