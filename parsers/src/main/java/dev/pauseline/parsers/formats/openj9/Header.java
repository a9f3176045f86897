package dev.pauseline.parsers.formats.openj9;

import dev.pauseline.model.build.JvmBuilder;
import dev.pauseline.model.jvm.JvmFact;
import dev.pauseline.parsers.spi.Token;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** The "initialized" block: the collector's settings, the machine and the JVM's arguments. */
final class Header {
    static final Token VERSION = Tag.attribute("version");
    private static final Token VALUE = Tag.attribute("value");
    private static final String POLICY_OPTION = "-Xgcpolicy:";
    private static final String COMMAND = "-Dsun.java.command=";
    private static final String PID = "-Dsun.java.launcher.pid=";
    private static final int MAX_ARGUMENTS = 1000;

    private final JvmBuilder jvm;
    private final Set<String> arguments = new LinkedHashSet<>();
    private double maxHeapBytes = Double.NaN;

    Header(JvmBuilder jvm) {
        this.jvm = jvm;
    }

    void version(String version) {
        if (!version.isEmpty()) {
            jvm.set(JvmFact.VERSION, version);
        }
    }

    double maxHeapBytes() {
        return maxHeapBytes;
    }

    TagOutcome attribute(Tag tag) {
        String value = tag.text(VALUE);
        switch (tag.text(Tag.NAME)) {
            case "gcPolicy" -> jvm.set(JvmFact.MODE, value.replace(POLICY_OPTION, ""));
            case "maxHeapSize" -> {
                maxHeapBytes = number(value);
                jvm.set(JvmFact.MAX_HEAP, maxHeapBytes);
            }
            case "initialHeapSize" -> jvm.set(JvmFact.INITIAL_HEAP, number(value));
            case "regionSize" -> jvm.set(JvmFact.REGION_SIZE, number(value));
            case "compressedRefs" -> jvm.set(JvmFact.COMPRESSED_OOPS, value.equals("true") ? "Enabled" : "Disabled");
            case "gcthreads" -> jvm.set(JvmFact.PARALLEL_WORKERS, number(value));
            case "gcthreads Concurrent Mark" -> jvm.set(JvmFact.CONCURRENT_WORKERS, number(value));
            case "physicalMemory" -> jvm.set(JvmFact.PHYSICAL_MEMORY, number(value));
            // The active ones, which a container limits, come second.
            case "numCPUs", "numCPUs active" -> jvm.set(JvmFact.CPUS, number(value));
            default -> {
                return TagOutcome.PASSED_OVER;
            }
        }
        return TagOutcome.UNDERSTOOD;
    }

    TagOutcome argument(Tag tag) {
        String argument = tag.text(Tag.NAME);
        if (argument.startsWith(COMMAND)) {
            jvm.set(JvmFact.MAIN_CLASS, argument.substring(COMMAND.length()).split(" ", 2)[0]);
        } else if (argument.startsWith(PID)) {
            jvm.set(JvmFact.PID, argument.substring(PID.length()));
        } else if (argument.startsWith("-") && arguments.size() < MAX_ARGUMENTS) {
            arguments.add(argument);
            jvm.arguments(List.copyOf(arguments));
        } else {
            return TagOutcome.PASSED_OVER;
        }
        return TagOutcome.UNDERSTOOD;
    }

    private static double number(String decimalOrHex) {
        try {
            return Long.decode(decimalOrHex).doubleValue();
        } catch (NumberFormatException e) {
            return Double.NaN;
        }
    }
}
