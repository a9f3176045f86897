package dev.pauseline.app.format;

import dev.pauseline.model.Jvm;
import dev.pauseline.model.JvmFact;
import dev.pauseline.model.Secrets;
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

    public static Optional<String> fact(Jvm jvm, JvmFact fact) {
        return fact(jvm, fact, jvm.text(fact));
    }

    /** For anything that leaves the window, since a program's arguments can hold secrets. */
    public static Optional<String> maskedFact(Jvm jvm, JvmFact fact) {
        return fact(jvm, fact, jvm.text(fact).map(text -> Secrets.maskFact(fact, text)));
    }

    private static Optional<String> fact(Jvm jvm, JvmFact fact, Optional<String> text) {
        return text.or(() -> Optional.ofNullable(jvm.numbers().get(fact)).map(Quantity.of(fact)::format))
                .map(value -> marked(value, jvm.inferred().contains(fact)));
    }

    public static String marked(String text, boolean inferred) {
        return inferred ? text + " (inferred)" : text;
    }
}
