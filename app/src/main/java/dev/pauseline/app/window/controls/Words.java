package dev.pauseline.app.window.controls;

import dev.pauseline.model.EventType;
import dev.pauseline.model.Units;
import java.util.OptionalDouble;

/** Bits of wording that several views share. */
public final class Words {
    private Words() {}

    /** "1 row", "12,000 rows". */
    public static String counted(long count, String noun) {
        return Units.count((double) count) + " " + noun + (count == 1 ? "" : "s");
    }

    /** " · Young" for a pause whose name does not tell, as JDK 8's bare "GC"; else nothing. */
    public static String kindIfUnsaid(EventType type) {
        return type.name().equals("GC") ? " · " + type.kind().label() : "";
    }

    public static String duration(OptionalDouble seconds) {
        return Units.duration(seconds.orElse(Double.NaN));
    }
}
