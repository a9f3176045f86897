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
import java.util.stream.Stream;

/** Tells an incident in plain words, from the gists of its findings. */
final class Story {
    /** How well the log shows that an effect came of the cause, the best first. */
    enum Certainty {
        SURELY(", so ", " As a result, "),
        PARTLY(", which is partly why ", " That is partly why "),
        PROBABLY(", which is probably why ", " That is probably why ");

        private final String inTitle;
        private final String inText;

        Certainty(String inTitle, String inText) {
            this.inTitle = inTitle;
            this.inText = inText;
        }
    }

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

    Story(Finding cause) {
        this.cause = cause;
    }

    /** Add them from cause to effect. Notes are left out. */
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
        String sequel = told.stream()
                .map(effects::get)
                .max(Comparator.naturalOrder())
                .map(certainty -> certainty.inTitle + gists(told))
                .orElse("");
        return Wording.capitalised(cause.gist()) + sequel + ".";
    }

    String text() {
        StringBuilder text = new StringBuilder(cause.explanation());
        for (Certainty certainty : Certainty.values()) {
            text.append(sentence(
                    certainty.inText,
                    effects.keySet().stream()
                            .filter(effect -> effects.get(effect) == certainty)
                            .toList()));
        }
        return text + sentence(" Besides that, ", contributors);
    }

    private Optional<Finding> effect(Trouble trouble) {
        return effects.keySet().stream().filter(trouble::matches).findFirst();
    }

    private static String sentence(String opening, List<Finding> findings) {
        return findings.isEmpty() ? "" : opening + gists(findings) + ".";
    }

    private static String gists(List<Finding> findings) {
        return Wording.list(findings.stream().map(Finding::gist).toList());
    }
}
