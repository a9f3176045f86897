package dev.pauseline.model.watch;

import dev.pauseline.model.findings.Severity;
import dev.pauseline.model.findings.Trouble;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What the user has heard of one JVM and of those whose place it took. Times are on that JVM's axis. */
final class KnownTroubles {
    /** A trouble that stays away for longer has ended. One that comes and goes in less wakes nobody twice. */
    static final double QUIET_SECONDS = 600;

    private record Known(Severity severity, double toldAt, double lastSeen) {
        boolean lastsUntil(double time) {
            return time <= lastSeen + QUIET_SECONDS;
        }

        Known earlierBy(double seconds) {
            return new Known(severity, toldAt - seconds, lastSeen - seconds);
        }
    }

    private final Map<Trouble, Known> troubles = new EnumMap<>(Trouble.class);
    private @Nullable Known ending;

    /** For a JVM that starts at this time, so that a crash loop is one incident. */
    KnownTroubles forSuccessor(double start) {
        KnownTroubles next = new KnownTroubles();
        troubles.forEach((trouble, known) -> next.troubles.put(trouble, known.earlierBy(start)));
        next.ending = ending == null ? null : ending.earlierBy(start);
        return next;
    }

    /** Returns whether it is news. */
    boolean add(Sighting sighting, double now) {
        List<Known> goingOn = sighting.signs().stream()
                .filter(this::goesOn)
                .map(sign -> Objects.requireNonNull(troubles.get(sign.trouble())))
                .toList();
        Severity told = goingOn.stream()
                .map(Known::severity)
                .min(Comparator.naturalOrder())
                .orElse(Severity.NOTE);
        double toldAt = goingOn.stream().mapToDouble(Known::toldAt).max().orElse(now);
        boolean worse = sighting.severity().compareTo(told) < 0;
        boolean news = worse || addsToAnOldStory(sighting, toldAt);
        for (Sighting.Sign sign : sighting.signs()) {
            Known seen = new Known(
                    news ? sighting.severity() : told,
                    news ? now : toldAt,
                    sign.range().to());
            troubles.merge(
                    sign.trouble(),
                    seen,
                    (old, latest) ->
                            new Known(latest.severity, latest.toldAt, Math.max(old.lastSeen, latest.lastSeen)));
        }
        return news;
    }

    /** Returns whether it is news. */
    boolean addEnding(Severity severity, double now) {
        Known last = ending;
        if (last != null && last.lastsUntil(now) && severity.compareTo(last.severity) >= 0) {
            ending = new Known(last.severity, last.toldAt, now);
            return false;
        }
        ending = new Known(severity, now, now);
        return true;
    }

    private boolean goesOn(Sighting.Sign sign) {
        Known known = troubles.get(sign.trouble());
        return known != null && known.lastsUntil(sign.range().from());
    }

    /** Pauses that have been long all night must not hide a new cause of them, or a critical effect. */
    private boolean addsToAnOldStory(Sighting sighting, double toldAt) {
        return sighting.signs().stream()
                .filter(sign -> sign.severity() == Severity.CRITICAL
                        || sign.equals(sighting.signs().get(0)))
                .anyMatch(sign -> !goesOn(sign) && sign.range().from() > toldAt + QUIET_SECONDS);
    }
}
