package dev.pauseline.benchmarks;

import java.awt.AWTException;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.Rectangle;
import java.awt.Robot;
import java.awt.Toolkit;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.ToDoubleFunction;

/**
 * Times a launch with {@code --sample}, from the start of the process until the charts are on the screen. It watches the
 * screen, which must be otherwise empty, so that any release can be timed as it was shipped. Arguments: a folder to work
 * in, the number of rounds, and the jars or launchers to compare.
 */
public final class LaunchTime {
    private static final int LOOK_EVERY_MILLIS = 15;
    private static final int LONGEST_SECONDS = 120;

    /** Of a column of pixels through the plots. Text, banners and the progress bar colour far less of it. */
    private static final double COLOURED_SHARE = 0.06;

    private record Launch(double seconds, double cpuSeconds) {}

    private final Robot robot = new Robot();
    private final Dimension screen = Toolkit.getDefaultToolkit().getScreenSize();
    private final Path work;

    private LaunchTime(Path work) throws AWTException {
        this.work = work;
    }

    public static void main(String[] args) throws AWTException, IOException, InterruptedException {
        List<Path> programs = Arrays.stream(args).skip(2).map(Path::of).toList();
        System.out.print(compare(Path.of(args[0]), Integer.parseInt(args[1]), programs));
    }

    /** A line for each program, with medians, and its time against the first one's. The programs take turns. */
    static String compare(Path work, int rounds, List<Path> programs)
            throws AWTException, IOException, InterruptedException {
        LaunchTime timer = new LaunchTime(work);
        Map<Path, List<Launch>> launches = new LinkedHashMap<>();
        for (int round = 0; round < rounds; round++) {
            for (Path program : programs) {
                launches.computeIfAbsent(program, first -> new ArrayList<>()).add(timer.launch(program));
            }
        }
        double first = median(launches.values().iterator().next(), Launch::seconds);
        StringBuilder lines = new StringBuilder();
        launches.forEach((program, each) -> lines.append(String.format(
                Locale.ROOT,
                "Launch to the sample's charts, %s: %.2f s (%.2fx), CPU time %.2f s%n",
                program,
                median(each, Launch::seconds),
                median(each, Launch::seconds) / first,
                median(each, Launch::cpuSeconds))));
        return lines.toString();
    }

    private Launch launch(Path program) throws IOException, InterruptedException {
        List<String> command = program.toString().endsWith(".jar")
                ? List.of(Tools.JAVA, "-jar", program.toString(), "--sample")
                : List.of(program.toString(), "--sample");
        ProcessBuilder builder = new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(work.resolve("launch.out").toFile());
        builder.environment()
                .put(
                        "XDG_CONFIG_HOME",
                        Files.createTempDirectory(work, "settings")
                                .toAbsolutePath()
                                .toString());
        for (int look = 0; showsCharts(); look++) {
            if (look > 200) {
                throw new IOException("The screen is not empty. Run under xvfb-run.");
            }
            Thread.sleep(LOOK_EVERY_MILLIS);
        }
        long start = System.nanoTime();
        Process process = builder.start();
        try {
            while (!showsCharts()) {
                if (!process.isAlive() || secondsSince(start) > LONGEST_SECONDS) {
                    throw new IOException(program + " showed no charts. See " + work.resolve("launch.out"));
                }
                Thread.sleep(LOOK_EVERY_MILLIS);
            }
            Duration cpu = process.info().totalCpuDuration().orElse(Duration.ZERO);
            return new Launch(secondsSince(start), (double) cpu.toMillis() / 1000);
        } finally {
            process.destroy();
            process.waitFor();
        }
    }

    private boolean showsCharts() {
        int[] pixels = robot.createScreenCapture(new Rectangle(screen.width * 2 / 5, 0, 1, screen.height))
                .getRGB(0, 0, 1, screen.height, null, 0, 1);
        return (double) Arrays.stream(pixels).filter(LaunchTime::isColoured).count() > COLOURED_SHARE * screen.height;
    }

    private static boolean isColoured(int rgb) {
        Color color = new Color(rgb);
        return Color.RGBtoHSB(color.getRed(), color.getGreen(), color.getBlue(), null)[1] > 0.2;
    }

    private static double secondsSince(long start) {
        return (double) (System.nanoTime() - start) / 1e9;
    }

    private static double median(List<Launch> launches, ToDoubleFunction<Launch> figure) {
        return launches.stream().mapToDouble(figure).sorted().toArray()[launches.size() / 2];
    }
}
