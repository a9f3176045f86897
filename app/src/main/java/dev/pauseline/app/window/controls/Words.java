package dev.pauseline.app.window.controls;

import dev.pauseline.model.Event;
import dev.pauseline.model.Units;
import java.util.OptionalDouble;

/** Bits of wording that several views share. */
public final class Words {
    private Words() {}

    /** "1 row", "12,000 rows". */
    public static String counted(long count, String noun) {
        return Units.count((double) count) + " " + noun + (count == 1 ? "" : "s");
    }

    public static String duration(OptionalDouble seconds) {
        return Units.duration(seconds.orElse(Double.NaN));
    }

    
}
