package dev.pauseline.app.investigation;

import dev.pauseline.model.Timeline;
import dev.pauseline.model.overlay.Overlay;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A tab as it is handed over.
 *
 * @param shown empty for one that shows no data, as when its source is missing
 * @param overlays those that are loaded
 */
public record OpenTab(
        SavedTab saved, Optional<Snapshot> shown, List<Timeline> runs, Map<SavedOverlay, Overlay> overlays) {}
