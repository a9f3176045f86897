package dev.pauseline.app.investigation;

import dev.pauseline.model.overlay.OverlaySource;
import java.nio.file.Path;

/**
 * An overlay, which lies over every run of its tab.
 *
 * @param how what else it takes to load it again; its file is ignored
 */
public record SavedOverlay(Source file, OverlaySource how) {
    public SavedOverlay {
        how = how.withFile("");
    }

    public OverlaySource at(Path found) {
        return how.withFile(found.toString());
    }
}
