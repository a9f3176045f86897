package dev.pauseline.app.format;

import dev.pauseline.model.Jvm;
import dev.pauseline.model.JvmFact;
import dev.pauseline.model.stats.Quantity;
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

    /** Not masked: see {@link dev.pauseline.model.Secrets#maskFact}. */
    public static Optional<String> fact(Jvm jvm, JvmFact fact) {
        return jvm.text(fact)
                .or(() -> Optional.ofNullable(jvm.numbers().get(fact)).map(Quantity.of(fact)::format))
                .map(text -> marked(text, jvm.inferred().contains(fact)));
    }

    public static String marked(String text, boolean inferred) {
        return inferred ? text + " (inferred)" : text;
    }
}
