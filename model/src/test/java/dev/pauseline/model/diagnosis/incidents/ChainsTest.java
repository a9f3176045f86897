package dev.pauseline.model.diagnosis.incidents;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pauseline.model.findings.FindingKind;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;

class ChainsTest {
    /** A cycle would leave an incident without a cause. */
    @Test
    void noChainLeadsBackToItsOwnCause() {
        Map<FindingKind, Set<FindingKind>> reached = new HashMap<>();
        Chains.LINKS.forEach(link ->
                reached.computeIfAbsent(link.cause(), cause -> new HashSet<>()).addAll(link.effects()));
        reached.forEach((step, further) -> reached.values().stream()
                .filter(effects -> effects.contains(step))
                .forEach(effects -> effects.addAll(further)));

        reached.forEach((cause, effects) -> assertThat(effects).doesNotContain(cause));
    }
}
