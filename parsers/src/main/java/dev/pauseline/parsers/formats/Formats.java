package dev.pauseline.parsers.formats;

import dev.pauseline.parsers.formats.druntime.ProfileFormat;
import dev.pauseline.parsers.formats.legacy.LegacyFormat;
import dev.pauseline.parsers.formats.nativeimage.NativeImageFormat;
import dev.pauseline.parsers.formats.openj9.OpenJ9Format;
import dev.pauseline.parsers.formats.unified.UnifiedFormat;
import dev.pauseline.parsers.spi.LogFormat;
import java.util.List;

/** The line-based formats that Pauseline reads. */
public final class Formats {
    /** A native image imitates the lines of HotSpot, so its format is asked first. */
    public static final List<LogFormat> ALL = List.of(
            new NativeImageFormat(), new UnifiedFormat(), new LegacyFormat(), new OpenJ9Format(), new ProfileFormat());

    private Formats() {}
}
