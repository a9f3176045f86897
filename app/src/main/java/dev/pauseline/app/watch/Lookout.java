package dev.pauseline.app.watch;

import dev.pauseline.app.investigation.Pace;
import dev.pauseline.model.Assumptions;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.watch.Alert;
import dev.pauseline.model.watch.IncidentWatch;
import dev.pauseline.parsers.spi.LiveSource;
import java.util.List;

/** Asks an {@link IncidentWatch} as often as is cheap. For one thread at a time. */
public final class Lookout {
    private static final int TIME_PER_WORK = 25;

    private final IncidentWatch watch;
    private final Pace pace = new Pace(TIME_PER_WORK);
    private List<Timeline> looked = List.of();
    private Assumptions assumed = Assumptions.NONE;

    /** Takes what the source held when the user opened it. */
    public Lookout(List<Timeline> seen) {
        watch = new IncidentWatch(seen);
    }

    /** What is new. Take the status before the runs, or a source's last data could be missed. */
    public List<Alert> look(LiveSource.Status status, List<Timeline> runs, Assumptions assumptions) {
        boolean ended = status.state() == LiveSource.State.ENDED;
        if (!ended && (!pace.isDue() || (runs.equals(looked) && assumptions.equals(assumed)))) {
            return List.of();
        }
        looked = runs;
        assumed = assumptions;
        IncidentWatch.Source stopped = status.isLost() ? IncidentWatch.Source.LOST : IncidentWatch.Source.CLOSED;
        pace.begin();
        try {
            return watch.look(runs, assumptions, ended ? stopped : IncidentWatch.Source.GROWING);
        } finally {
            pace.end();
        }
    }
}
