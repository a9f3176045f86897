package dev.pauseline.model.text;

import dev.pauseline.model.Jvm;
import dev.pauseline.model.jvm.JvmFact;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/**
 * Masks what a JVM's arguments may hold that is not for sharing. It keeps only what is known to be harmless, since
 * a value with spaces can reach us split into pieces that look like arguments of their own.
 */
public final class Secrets {
    public static final String MASK = "***";

    private static final List<String> HARMLESS_PREFIXES = List.of(
            "-Xms",
            "-Xmx",
            "-Xmn",
            "-Xss",
            "-Xlog",
            "-Xverbosegclog",
            "-Xgc",
            "-Xshare",
            "-Xverify",
            "-verbose",
            "--add-",
            "--enable-");
    private static final Set<String> HARMLESS =
            Set.of("-server", "-client", "-d64", "-ea", "-da", "-Xint", "-Xcomp", "-Xbatch", "-Xrs", "-Xnoclassgc");
    private static final List<String> WITH_OPTIONS = List.of("-D", "-javaagent:", "-agentlib:", "-agentpath:");
    private static final Set<String> FLAGS_WITH_WORDS =
            Set.of("ShenandoahGCMode", "ShenandoahGCHeuristics", "G1LogLevel", "NativeMemoryTracking");

    private Secrets() {}

    /** "-Ddb.password=***". */
    public static String maskArgument(String argument) {
        int equals = argument.indexOf('=');
        if (argument.startsWith("-XX:")) {
            return equals < 0
                    ? argument
                    : argument.substring(0, equals + 1)
                            + maskFlag(argument.substring("-XX:".length(), equals), argument.substring(equals + 1));
        } else if (WITH_OPTIONS.stream().anyMatch(argument::startsWith)) {
            return equals < 0 ? argument : argument.substring(0, equals + 1) + MASK;
        }
        return HARMLESS.contains(argument) || HARMLESS_PREFIXES.stream().anyMatch(argument::startsWith)
                ? argument
                : MASK;
    }

    /** The value of an -XX flag. Switches and numbers stay; text such as OnError's command does not. */
    public static String maskFlag(String name, String value) {
        boolean isSwitch = value.equals("true") || value.equals("false");
        return isSwitch || FLAGS_WITH_WORDS.contains(name) || value.matches("-?[0-9.]+[kKmMgGtT]?") ? value : MASK;
    }

    /** A fact about the JVM, without the program's own arguments that can follow its main class. */
    public static String maskFact(JvmFact fact, String text) {
        int space = text.indexOf(' ');
        return fact == JvmFact.MAIN_CLASS && space >= 0 ? text.substring(0, space + 1) + MASK : text;
    }

    /** With all that may be secret masked. */
    public static Jvm masked(Jvm jvm) {
        Map<JvmFact, String> texts = new EnumMap<>(JvmFact.class);
        jvm.texts().forEach((fact, text) -> texts.put(fact, maskFact(fact, text)));
        Map<String, String> flags = new TreeMap<>();
        jvm.flags().forEach((name, value) -> flags.put(name, maskFlag(name, value)));
        return new Jvm(
                jvm.collector(),
                jvm.collectorInferred(),
                jvm.jdk(),
                jvm.jdkInferred(),
                texts,
                jvm.numbers(),
                jvm.inferred(),
                jvm.arguments().stream().map(Secrets::maskArgument).toList(),
                flags);
    }

    /** The JVM's arguments, masked; or its -XX flags as arguments, if the source gives only those. */
    public static List<String> maskedArguments(Jvm jvm) {
        List<String> masked = new ArrayList<>();
        for (String argument : jvm.arguments()) {
            masked.add(maskArgument(argument));
        }
        if (masked.isEmpty()) {
            for (Map.Entry<String, String> flag : jvm.flags().entrySet()) {
                masked.add(Jvm.flagArgument(flag.getKey(), maskFlag(flag.getKey(), flag.getValue())));
            }
        }
        return masked;
    }
}
