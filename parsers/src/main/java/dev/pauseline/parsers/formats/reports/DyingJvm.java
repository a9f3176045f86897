package dev.pauseline.parsers.formats.reports;

import dev.pauseline.model.Collector;
import dev.pauseline.model.build.JvmBuilder;
import dev.pauseline.model.jvm.JvmFact;
import dev.pauseline.model.text.Units;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a fatal error log says of the JVM that wrote it. */
final class DyingJvm {
    /** The first figure that is no vendor's: "(Zulu 8.90.0.19) (8.0_472-b08)", "Temurin-25.0.3+9 (25.0.3+9)". */
    private static final Pattern VERSION =
            Pattern.compile("# JRE version:(?: | .*?\\()((\\d{1,2})[.+][^) ]*)(?:\\).*)?");

    private static final Pattern VM = Pattern.compile("# Java VM: (.*? VM) .*?(?:, ([a-z1 ]+) gc,.*)?");
    private static final Pattern PID = Pattern.compile("#  .*, pid=(\\d+).*");
    private static final Pattern MAX_HEAP = Pattern.compile(" *\\w+ MaxHeapSize +:?= (\\d+) .*");
    private static final Pattern RESERVED_HEAP = Pattern.compile("[Hh]eap address: .*, size: (\\d+ MB).*");
    private static final Pattern PHYSICAL = Pattern.compile("Memory: .* physical (\\d+[kM]).*");

    private final Map<JvmFact, String> texts = new EnumMap<>(JvmFact.class);
    private List<String> arguments = List.of();
    private @Nullable Collector collector;
    private int release;
    private double maxHeap = Double.NaN;
    private double physicalMemory = Double.NaN;

    void read(String line) {
        Matcher match = VERSION.matcher(line);
        if (match.usePattern(VERSION).matches()) {
            texts.put(JvmFact.VERSION, match.group(1));
            release = Integer.parseInt(match.group(2));
        } else if (match.usePattern(VM).matches()) {
            texts.put(JvmFact.VM_NAME, match.group(1));
            sawCollector(Objects.toString(match.group(2), ""));
        } else if (match.usePattern(PID).matches()) {
            texts.put(JvmFact.PID, match.group(1));
        } else if (match.usePattern(MAX_HEAP).matches()
                || match.usePattern(RESERVED_HEAP).matches()) {
            maxHeap = Units.parseBytes(match.group(1));
        } else if (match.usePattern(PHYSICAL).matches()) {
            physicalMemory = Units.parseBytes(match.group(1));
        } else if (line.startsWith("Command Line:")) {
            // The program's own arguments follow the JVM's.
            arguments = words(line).takeWhile(word -> word.startsWith("-")).toList();
        } else if (line.startsWith("jvm_args:")) {
            arguments = words(line).toList();
        } else if (line.startsWith("java_command:")) {
            words(line)
                    .findFirst()
                    .filter(name -> !name.equals("<unknown>"))
                    .ifPresent(name -> texts.put(JvmFact.MAIN_CLASS, name));
        } else if (collector == null && line.contains(" total ")) {
            sawCollector(line.substring(0, line.indexOf(" total ")).strip());
        }
    }

    private static Stream<String> words(String line) {
        return Stream.of(line.substring(line.indexOf(':') + 1).split(" ", -1)).filter(word -> !word.isEmpty());
    }

    /** JDK 8 names only the parts of its heap. */
    private void sawCollector(String name) {
        collector = switch (name) {
            case "g1", "garbage-first heap" -> Collector.G1;
            case "serial", "tenured generation" -> Collector.SERIAL;
            case "parallel", "PSYoungGen" -> Collector.PARALLEL;
            case "concurrent mark sweep", "concurrent mark-sweep generation" -> Collector.CMS;
            case "z" -> Collector.Z;
            case "shenandoah" -> Collector.SHENANDOAH;
            case "epsilon" -> Collector.EPSILON;
            default -> collector;
        };
    }

    void describe(JvmBuilder jvm) {
        texts.forEach(jvm::set);
        jvm.arguments(arguments);
        if (release > 0) {
            jvm.jdk(release);
        }
        if (collector != null) {
            jvm.collector(collector);
        }
        jvm.set(JvmFact.PHYSICAL_MEMORY, physicalMemory);
        for (String argument : arguments) {
            if (argument.startsWith("-Xmx")) {
                jvm.set(JvmFact.MAX_HEAP, Units.parseBytes(argument.substring("-Xmx".length())));
            }
        }
        jvm.set(JvmFact.MAX_HEAP, maxHeap);
    }
}
