package dev.pauseline.parsers.text;

import dev.pauseline.parsers.druntime.ProfileFormat;
import dev.pauseline.parsers.legacy.LegacyFormat;
import dev.pauseline.parsers.openj9.OpenJ9Format;
import dev.pauseline.parsers.unified.UnifiedFormat;
import java.util.List;

/** The line-based formats that Pauseline reads. */
public final class Formats {
    public static final List<LogFormat> ALL =
            List.of(new UnifiedFormat(), new LegacyFormat(), new OpenJ9Format(), new ProfileFormat());

    private Formats() {}
}
