package dev.pauseline.model.compare;

import java.util.Optional;

/** A setting that the two runs do not share. An empty value is a flag that was not given. Values are masked. */
public record SettingDifference(String name, Optional<String> base, Optional<String> other) {}
