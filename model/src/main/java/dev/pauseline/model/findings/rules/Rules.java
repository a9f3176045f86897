package dev.pauseline.model.findings.rules;

import dev.pauseline.model.TimeRange;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.diagnosis.Diagnosis;
import dev.pauseline.model.findings.Findings;
import dev.pauseline.model.stats.RunStatistics;

/** The findings of a run's {@link Diagnosis}. Linear in the run's events: on a large one, keep it off a UI thread. */
public final class Rules {
    private Rules() {}

    public static Findings check(Timeline timeline) {
        return Diagnosis.of(timeline).findings();
    }

    public static Findings check(Timeline timeline, TimeRange range) {
        return Diagnosis.of(new RunStatistics(timeline, range)).findings();
    }
}
