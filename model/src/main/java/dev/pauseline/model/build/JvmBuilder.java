package dev.pauseline.model.build;

import dev.pauseline.model.Collector;
import dev.pauseline.model.Jvm;
import dev.pauseline.model.jvm.JdkRange;
import dev.pauseline.model.jvm.JvmFact;
import java.util.Collections;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Gathers what a source says of its JVM. What it states always wins over what is inferred. */
public final class JvmBuilder {
    private final Map<JvmFact, String> texts = new EnumMap<>(JvmFact.class);
    private final Map<JvmFact, Double> numbers = new EnumMap<>(JvmFact.class);
    private final Set<JvmFact> inferred = EnumSet.noneOf(JvmFact.class);
    private final Map<String, String> flags = new TreeMap<>();
    private List<String> arguments = List.of();
    private @Nullable Collector collector;
    private boolean collectorStated;
    private @Nullable JdkRange jdk;
    private boolean jdkStated;

    public @Nullable Collector collector() {
        return collector;
    }

    public void collector(Collector stated) {
        collector = stated;
        collectorStated = true;
    }

    /** The latest inference stands, so make one only from wording that settles it or while none is known. */
    public void inferCollector(Collector likely) {
        if (!collectorStated) {
            collector = likely;
        }
    }

    public void jdk(int release) {
        jdk = JdkRange.exactly(release);
        jdkStated = true;
    }

    public void inferJdk(JdkRange possible) {
        if (!jdkStated) {
            jdk = jdk == null ? possible : jdk.narrowedBy(possible);
        }
    }

    /** NaN if it is unknown. */
    public double number(JvmFact fact) {
        return numbers.getOrDefault(fact, Double.NaN);
    }

    public boolean has(JvmFact fact) {
        return texts.containsKey(fact) || numbers.containsKey(fact);
    }

    public boolean isStated(JvmFact fact) {
        return has(fact) && !inferred.contains(fact);
    }

    public void set(JvmFact fact, String text) {
        texts.put(fact, text);
        inferred.remove(fact);
    }

    public void set(JvmFact fact, double number) {
        if (!Double.isNaN(number)) {
            numbers.put(fact, number);
            inferred.remove(fact);
        }
    }

    public void infer(JvmFact fact, String text) {
        if (!isStated(fact)) {
            texts.put(fact, text);
            inferred.add(fact);
        }
    }

    public void infer(JvmFact fact, double number) {
        if (!isStated(fact) && !Double.isNaN(number)) {
            numbers.put(fact, number);
            inferred.add(fact);
        }
    }

    public void flag(String name, String value) {
        flags.put(name, value);
        if (name.equals("ActiveProcessorCount") && value.matches("[1-9]\\d{0,5}")) {
            // It overrides what the machine and the container have.
            numbers.put(JvmFact.CPUS, Double.parseDouble(value));
        }
    }

    /** Keeps the arguments, and the -XX flags among them as flags. */
    public void arguments(List<String> all) {
        arguments = List.copyOf(all);
        for (String argument : all) {
            int equals = argument.indexOf('=');
            if (argument.startsWith("-XX:+") || argument.startsWith("-XX:-")) {
                flag(argument.substring("-XX:+".length()), String.valueOf(argument.startsWith("-XX:+")));
            } else if (argument.startsWith("-XX:") && equals > 0) {
                flag(argument.substring("-XX:".length(), equals), argument.substring(equals + 1));
            }
        }
    }

    /** Takes all that is known of a JVM. What it only infers gives way to what is stated here. */
    void copy(Jvm jvm) {
        jvm.collector().ifPresent(jvm.collectorInferred() ? this::inferCollector : this::collector);
        jvm.jdk().ifPresent(jvm.jdkInferred() ? this::inferJdk : stated -> jdk(stated.oldest()));
        jvm.texts().forEach((fact, text) -> {
            if (jvm.inferred().contains(fact)) {
                infer(fact, text);
            } else {
                set(fact, text);
            }
        });
        jvm.numbers().forEach((fact, number) -> {
            if (jvm.inferred().contains(fact)) {
                infer(fact, number);
            } else {
                set(fact, number);
            }
        });
        flags.putAll(jvm.flags());
        if (arguments.isEmpty()) {
            arguments = jvm.arguments();
        }
    }

    Jvm build() {
        return new Jvm(
                Optional.ofNullable(collector),
                collector != null && !collectorStated,
                Optional.ofNullable(jdk),
                jdk != null && !jdkStated,
                Collections.unmodifiableMap(new EnumMap<>(texts)),
                Collections.unmodifiableMap(new EnumMap<>(numbers)),
                Set.copyOf(inferred),
                arguments,
                Collections.unmodifiableMap(new TreeMap<>(flags)));
    }
}
