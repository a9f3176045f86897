package dev.pauseline.model.diagnosis.rules;

import dev.pauseline.model.diagnosis.remedies.Advice;
import dev.pauseline.model.findings.Episode;
import dev.pauseline.model.findings.Finding;
import dev.pauseline.model.findings.Measurement;
import dev.pauseline.model.findings.Severity;
import dev.pauseline.model.findings.Trouble;
import dev.pauseline.model.findings.Variant;
import dev.pauseline.model.text.Wording;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What a rule saw. It becomes a {@link Finding} once the remedies are planned. */
final class Symptom {
    private final Severity severity;
    private final String explanation;
    private final Measurement measurement;
    private final Episode episode;
    private Variant variant = Variant.PLAIN;
    private @Nullable String gist;
    private String outlook = "";
    private @Nullable String laneId;
    private Consumer<Advice> advice = none -> {};

    Symptom(Severity severity, String explanation, Measurement measurement, Episode episode) {
        this.severity = severity;
        this.explanation = explanation;
        this.measurement = measurement;
        this.episode = episode;
    }

    /** In place of the trouble's title, which has no figures. */
    Symptom withGist(String clause) {
        gist = clause;
        return this;
    }

    /** A sentence for the end of the verdict. */
    Symptom withOutlook(String sentence) {
        outlook = sentence;
        return this;
    }

    Symptom asVariant(Variant form) {
        variant = form;
        return this;
    }

    Symptom inLane(String id) {
        laneId = id;
        return this;
    }

    /** It is asked last, when the heap has been sized. */
    Symptom advising(Consumer<Advice> suggestions) {
        advice = suggestions;
        return this;
    }

    Consumer<Advice> advice() {
        return advice;
    }

    Finding asFinding(Trouble trouble) {
        return new Finding(
                trouble,
                variant,
                severity,
                explanation,
                gist == null ? Wording.asClause(trouble.title()) : gist,
                outlook,
                measurement,
                episode,
                laneId == null ? trouble.laneId() : laneId,
                List.of());
    }
}
