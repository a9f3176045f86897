package dev.pauseline.model.diagnosis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.pauseline.model.findings.Finding;
import dev.pauseline.model.findings.Trouble;
import dev.pauseline.model.findings.advice.Remedy;
import java.util.stream.Collectors;

/** Assertions on what a {@link Scenario} tells the user of one trouble. */
public final class Told {
    private final Scenario run;
    private final Trouble trouble;

    Told(Scenario run, Trouble trouble) {
        this.run = run;
        this.trouble = trouble;
    }

    /** One of {@link Scenario#outcome}. */
    public Told as(String outcome) {
        assertThat(run.outcome(trouble))
                .as("%s: %s", trouble, run.find(trouble).map(Finding::explanation))
                .isEqualTo(outcome);
        return this;
    }

    /** It is not checked, for lack of this. */
    public void needing(String lack) {
        assertThat(run.diagnosis().findings().unchecked())
                .filteredOn(each -> each.trouble() == trouble)
                .singleElement()
                .matches(each -> each.needs().contains(lack), lack);
    }

    public Told that(String... partsOfTheExplanation) {
        assertThat(finding().explanation()).contains(partsOfTheExplanation);
        return this;
    }

    public Told notThat(String part) {
        assertThat(finding().explanation()).doesNotContain(part);
        return this;
    }

    /** The clause that stands for it in a verdict. */
    public Told inShort(String gist) {
        assertThat(finding().gist()).isEqualTo(gist);
        return this;
    }

    public Told measuring(String text) {
        assertThat(finding().measurement().text()).isEqualTo(text);
        return this;
    }

    public Told withOutlook(String sentence) {
        assertThat(finding().outlook()).isEqualTo(sentence);
        return this;
    }

    public Told during(double from, double to) {
        assertThat(new double[] {finding().range().from(), finding().range().to()})
                .containsExactly(new double[] {from, to}, within(1e-6));
        return this;
    }

    public Told inLane(String id) {
        assertThat(finding().laneId()).isEqualTo(id);
        return this;
    }

    /** The remedies hold these flags or words, in this order. */
    public Told toTry(String... parts) {
        assertThat(remedies()).containsSubsequence(parts);
        return this;
    }

    public Told notToTry(String... parts) {
        assertThat(remedies()).doesNotContain(parts);
        return this;
    }

    private String remedies() {
        return finding().remedies().stream().map(Remedy::text).collect(Collectors.joining("\n", "", "\n"));
    }

    private Finding finding() {
        return run.finding(trouble);
    }
}
