package dev.pauseline.model.compare;

import dev.pauseline.model.Jvm;
import dev.pauseline.model.jvm.JvmFact;
import dev.pauseline.model.stats.Quantity;
import dev.pauseline.model.text.Secrets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/** Finds the settings in which two JVMs differ. It compares the real values and shows the masked ones. */
final class JvmSettings {
    private static final List<String> SIZE_OPTIONS = List.of("-Xms", "-Xmx", "-Xmn", "-Xss");

    private record Value(String real, String shown) {}

    private JvmSettings() {}

    static boolean knowsFlags(Jvm jvm) {
        return !jvm.flags().isEmpty() || !jvm.arguments().isEmpty();
    }

    /** What only one source mentions is unknown in the other, so it is no difference. */
    static List<SettingDifference> differences(Jvm base, Jvm other) {
        Map<String, Value> baseFacts = facts(base);
        Map<String, Value> otherFacts = facts(other);
        baseFacts.keySet().retainAll(otherFacts.keySet());
        List<SettingDifference> differences = differing(baseFacts.keySet(), baseFacts, otherFacts);
        if (knowsFlags(base) && knowsFlags(other)) {
            Map<String, Value> baseFlags = flags(base);
            Map<String, Value> otherFlags = flags(other);
            Set<String> names = new TreeSet<>(baseFlags.keySet());
            names.addAll(otherFlags.keySet());
            differences.addAll(differing(names, baseFlags, otherFlags));
        }
        return List.copyOf(differences);
    }

    private static List<SettingDifference> differing(
            Set<String> names, Map<String, Value> base, Map<String, Value> other) {
        List<SettingDifference> differences = new ArrayList<>();
        for (String name : names) {
            Optional<Value> was = Optional.ofNullable(base.get(name));
            Optional<Value> is = Optional.ofNullable(other.get(name));
            if (!was.map(Value::real).equals(is.map(Value::real))) {
                differences.add(new SettingDifference(name, was.map(Value::shown), is.map(Value::shown)));
            }
        }
        return differences;
    }

    private static Map<String, Value> facts(Jvm jvm) {
        Map<String, Value> facts = new LinkedHashMap<>();
        jvm.collector().ifPresent(collector -> facts.put("Collector", plain(collector.label())));
        for (JvmFact fact : JvmFact.values()) {
            if (fact != JvmFact.PID && !jvm.inferred().contains(fact)) {
                jvm.text(fact).ifPresent(text -> facts.put(fact.label(), plain(Secrets.maskFact(fact, text))));
                jvm.number(fact)
                        .ifPresent(number ->
                                facts.put(fact.label(), plain(Quantity.of(fact).format(number))));
            }
        }
        return facts;
    }

    private static Map<String, Value> flags(Jvm jvm) {
        Map<String, Value> flags = new HashMap<>();
        jvm.flags().forEach((name, value) -> flags.put("-XX:" + name, new Value(value, Secrets.maskFlag(name, value))));
        for (String argument : jvm.arguments()) {
            String masked = Secrets.maskArgument(argument);
            int equals = masked.indexOf('=');
            Optional<String> size =
                    SIZE_OPTIONS.stream().filter(argument::startsWith).findFirst();
            if (size.isPresent()) {
                flags.put(size.get(), plain(argument.substring(size.get().length())));
            } else if (masked.endsWith("=" + Secrets.MASK) && !argument.startsWith("-XX:")) {
                flags.put(masked.substring(0, equals), new Value(argument, Secrets.MASK));
            } else if (!argument.startsWith("-XX:") && !masked.equals(Secrets.MASK)) {
                flags.put(masked, plain("given"));
            }
        }
        return flags;
    }

    private static Value plain(String text) {
        return new Value(text, text);
    }
}
