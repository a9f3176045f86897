package dev.pauseline.model;

import dev.pauseline.model.jvm.JdkRange;
import dev.pauseline.model.jvm.JvmFact;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;

/**
 * What is known of the runtime behind a run.
 *
 * @param arguments the command line's JVM arguments. They can hold secrets: mask them in anything exported
 * @param flags -XX flags in order of their bare names; a switch is "true" or "false"
 */
public record Jvm(
        Optional<Collector> collector,
        boolean collectorInferred,
        Optional<JdkRange> jdk,
        boolean jdkInferred,
        Map<JvmFact, String> texts,
        Map<JvmFact, Double> numbers,
        Set<JvmFact> inferred,
        List<String> arguments,
        Map<String, String> flags) {

    /** As {@link Collector#stallsThreads}; false if the collector is not known. */
    public boolean stallsThreads() {
        return collector.isPresent() && collector.get().stallsThreads();
    }

    public boolean uses(Collector candidate) {
        return collector.isPresent() && collector.get() == candidate;
    }

    public Optional<String> text(JvmFact fact) {
        return Optional.ofNullable(texts.get(fact));
    }

    public OptionalDouble number(JvmFact fact) {
        Double value = numbers.get(fact);
        return value == null ? OptionalDouble.empty() : OptionalDouble.of(value);
    }

    public Optional<String> flag(String name) {
        return Optional.ofNullable(flags.get(name));
    }

    /** An entry of {@link #flags} as it is typed: "-XX:+UseG1GC", "-XX:NewRatio=2". */
    public static String flagArgument(String name, String value) {
        return switch (value) {
            case "true" -> "-XX:+" + name;
            case "false" -> "-XX:-" + name;
            default -> "-XX:" + name + "=" + value;
        };
    }
}
