package dev.pauseline.model.watch;

import dev.pauseline.model.TimeRange;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.diagnosis.Diagnosis;
import dev.pauseline.model.diagnosis.incidents.Incident;
import dev.pauseline.model.findings.Severity;
import dev.pauseline.model.fleet.Ending;
import java.util.Optional;

/** Something that the user should hear of at once. */
public sealed interface Alert {
    Severity severity();

    /** The part of the run that shows it, up to the moment at which it was seen. */
    Timeline excerpt();

    default double time() {
        return excerpt().span().to();
    }

    /** An incident has begun, or has turned critical. */
    record Began(Severity severity, Incident incident, Timeline excerpt) implements Alert {
        /** So long after it was seen, the excerpt is whole. Until then, the same trouble again is no news. */
        public static final double SECONDS_AFTER = KnownTroubles.QUIET_SECONDS;

        /** The least of the time before it that is not given up for more of the time after it. */
        private static final double LEAST_SECONDS_BEFORE = 60;

        /**
         * The same with what has followed so far. Empty if that would not give the incident any more: the source may
         * have dropped its start, and calm minutes can thin it out.
         */
        public Optional<Began> grownIn(Timeline run) {
            double from = excerpt.span().from();
            if (run.span().from() > Math.max(from, time() - LEAST_SECONDS_BEFORE)) {
                return Optional.empty();
            }
            Timeline longer =
                    run.during(new TimeRange(from, time() + SECONDS_AFTER)).withAssumptions(excerpt.assumptions());
            return Sighting.sameIn(Diagnosis.of(longer), incident)
                    .map(same -> new Began(same.severity(), same, longer));
        }
    }

    /**
     * The JVM is gone, or can no longer be watched.
     *
     * @param ending empty if its source cannot tell how
     */
    record Ended(Sign sign, Optional<Ending> ending, Timeline excerpt) implements Alert {
        public enum Sign {
            /** A farewell, or the report of a fatal error. */
            LAST_WORDS,
            RESTART,
            /** Nobody asked the source to stop. */
            SOURCE_LOST
        }

        @Override
        public Severity severity() {
            if (ending.equals(Optional.of(Ending.EXIT))) {
                return Severity.NOTE;
            }
            return ending.isEmpty() ? Severity.WARNING : Severity.CRITICAL;
        }
    }
}
