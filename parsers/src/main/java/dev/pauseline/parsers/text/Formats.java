package dev.pauseline.parsers.text;

import java.util.List;

/** The line-based formats that Pauseline reads. */
public final class Formats {
    public static final List<LogFormat> ALL = List.of();

    private Formats() {}
}
