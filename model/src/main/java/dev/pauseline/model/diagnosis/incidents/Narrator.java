package dev.pauseline.model.diagnosis.incidents;

import dev.pauseline.model.findings.Finding;
import dev.pauseline.model.findings.Trouble;
import dev.pauseline.model.findings.Variant;
import dev.pauseline.model.text.Wording;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Stream;

/** Tells an incident in plain words, from the gists of its findings. */
final class Narrator {
    /** How well the log shows that an effect came of the cause, the best first. */
    enum Certainty {
        SURELY(", so ", "That is because "),
        PARTLY(", which is partly why ", "That is partly because "),
        PROBABLY(", which is probably why ", "That is probably because ");

        private final String inTitle;
        private final String inText;

        Certainty(String inTitle, String inText) {
            this.inTitle = inTitle;
            this.inText = inText;
        }
    }

    private static final int MOST_SENTENCES = 3;

    /** What the application's users felt, the worst first. The title ends with one of these. */
    private static final List<Trouble> OUTCOMES = List.of(
            Trouble.OUT_OF_MEMORY,
            Trouble.MEMORY_LIMIT,
            Trouble.COLLECTOR_OUTRUN,
            Trouble.FULL_GC,
            Trouble.LONG_PAUSES,
            Trouble.TIME_PAUSED);

    /** The one step between cause and outcome that the title names too. */
    private static final Trouble STEP = Trouble.EVACUATION_FAILURE;

    /** Their gists say how long their pauses were, which need not be said twice. */
    private static final Set<Trouble> GIVE_LENGTHS = Set.of(
            Trouble.FULL_GC,
            Trouble.DUMP_IN_PAUSE,
            Trouble.EXPLICIT_GC,
            Trouble.CODE_CACHE,
            Trouble.PERIODIC_GC,
            Trouble.METASPACE_PRESSURE);

    private final Finding cause;
    private final Map<Finding, Certainty> effects = new LinkedHashMap<>();
    private final List<Finding> contributors = new ArrayList<>();

    Narrator(Finding cause) {
        this.cause = cause;
    }

    /** Add them from cause to effect. Mild findings are left out. */
    void addEffect(Finding effect, Certainty certainty) {
        boolean told = effect.trouble() == Trouble.LONG_PAUSES
                && effect.variant() != Variant.GOAL_MISSED
                && Stream.concat(Stream.of(cause), effects.keySet().stream())
                        .anyMatch(earlier -> earlier.isAnyOf(GIVE_LENGTHS)
                                && earlier.episode()
                                        .worstEventId()
                                        .equals(effect.episode().worstEventId()));
        if (effect.isHarmful() && !told) {
            effects.put(effect, certainty);
        }
    }

    void addContributor(Finding other) {
        contributors.add(other);
    }

    String title() {
        return Wording.capitalised(cause.gist())
                + certainty()
                        .map(certainty -> certainty.inTitle + gists(told()))
                        .orElse("") + ".";
    }

    /**
     * The effects and their cause come first. What room is left goes to the holder or else the code, the outlook, and
     * another cause, in that order. Each of these is one sentence, or empty.
     */
    Story story(String holder, String culprit, String outlook) {
        List<String> happened = new ArrayList<>();
        List<String> why = new ArrayList<>();
        happened.add(Wording.capitalised(effects.isEmpty() ? cause.gist() : gists(told())) + ".");
        certainty().ifPresent(certainty -> why.add(certainty.inText + cause.gist() + "."));
        BiConsumer<List<String>, String> offer = (part, sentence) -> {
            if (!sentence.isEmpty() && happened.size() + why.size() < MOST_SENTENCES) {
                part.add(sentence);
            }
        };
        offer.accept(why, holder.isEmpty() ? culprit : holder);
        // Nothing comes between the effects and their "because".
        List<String> aside = effects.isEmpty() ? happened : why;
        offer.accept(aside, outlook);
        offer.accept(why, holder.isEmpty() ? "" : culprit);
        contributors.stream().limit(1).forEach(other -> offer.accept(aside, "Besides that, " + other.gist() + "."));
        return new Story(String.join(" ", happened), String.join(" ", why));
    }

    /** That of the weakest link to the effects that are told. */
    private Optional<Certainty> certainty() {
        return told().stream().map(effects::get).max(Comparator.naturalOrder());
    }

    /** The worst effect, after the step that led to it. */
    private List<Finding> told() {
        List<Finding> told = new ArrayList<>();
        if (cause.trouble() != Trouble.LIVE_SET_GROWTH) {
            effect(STEP).ifPresent(told::add);
        }
        OUTCOMES.stream()
                .flatMap(outcome -> effect(outcome).stream())
                .findFirst()
                .or(() -> effects.keySet().stream()
                        .filter(effect -> !told.contains(effect))
                        .findFirst())
                .ifPresent(told::add);
        // The user's goal can be all that makes this an incident.
        effect(Trouble.LONG_PAUSES)
                .filter(effect -> effect.variant() == Variant.GOAL_MISSED && !told.contains(effect))
                .ifPresent(told::add);
        return told;
    }

    private Optional<Finding> effect(Trouble trouble) {
        return effects.keySet().stream().filter(trouble::matches).findFirst();
    }

    private static String gists(List<Finding> findings) {
        return Wording.list(findings.stream().map(Finding::gist).toList());
    }
}
