package dev.pauseline.app.format;

import dev.pauseline.model.Jvm;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.jvm.JvmFact;
import dev.pauseline.model.stats.Quantity;
import dev.pauseline.model.text.Secrets;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** What is known of a JVM, in words. What is inferred says so. */
public final class JvmText {
    private JvmText() {}

    public static Optional<String> collector(Jvm jvm) {
        return jvm.collector().map(collector -> marked(collector.label(), jvm.collectorInferred()));
    }

    public static Optional<String> jdk(Jvm jvm) {
        return jvm.jdk().map(jdk -> marked(jdk.label(), jvm.jdkInferred()));
    }

    public record Fact(String name, String value) {
        /** For anything that leaves the window, since a program's arguments can hold secrets. */
        public Fact masked() {
            return name.equals(JvmFact.MAIN_CLASS.label())
                    ? new Fact(name, Secrets.maskFact(JvmFact.MAIN_CLASS, value))
                    : this;
        }
    }

    public static List<Fact> facts(Timeline timeline) {
        Jvm jvm = timeline.jvm();
        List<Fact> facts = new ArrayList<>();
        collector(jvm).ifPresent(text -> facts.add(new Fact("Collector", text)));
        jdk(jvm).ifPresent(text -> facts.add(new Fact("Release", text)));
        for (JvmFact fact : JvmFact.values()) {
            fact(jvm, fact).ifPresent(text -> facts.add(new Fact(fact.label(), text)));
        }
        facts.add(new Fact("Source", timeline.source().format().label()));
        return facts;
    }

    private static Optional<String> fact(Jvm jvm, JvmFact fact) {
        return jvm.text(fact)
                .or(() -> Optional.ofNullable(jvm.numbers().get(fact)).map(Quantity.of(fact)::format))
                .map(value -> marked(value, jvm.inferred().contains(fact)));
    }

    public static String marked(String text, boolean inferred) {
        return inferred ? text + " (inferred)" : text;
    }
}
