package dev.pauseline.app.report;

import dev.pauseline.model.diagnosis.evidence.Footprint;
import dev.pauseline.model.stats.MemoryPart;
import dev.pauseline.model.text.Units;
import java.util.ArrayList;
import java.util.List;

/** The whole process in words, the same in the summary and the report. */
public final class FootprintText {
    private FootprintText() {}

    /** "The process has 479 MB resident, of a limit of 1 GB". */
    public static String headline(Footprint process) {
        if (Double.isNaN(process.residentBytes())) {
            return "The parts of the process; this source lacks its resident size";
        }
        return "The process has " + Units.bytes(process.residentBytes()) + " resident"
                + (process.limitBytes() > 0 ? ", of a limit of " + Units.bytes(process.limitBytes()) : "");
    }

    /** Each part that is known, at the end of the range. */
    public static List<RunDigest.Figure> figures(Footprint process) {
        List<RunDigest.Figure> figures = new ArrayList<>();
        for (MemoryPart part : MemoryPart.values()) {
            double bytes = process.parts().getOrDefault(part, Double.NaN);
            List<String> said = new ArrayList<>();
            if (part == MemoryPart.THREADS && process.threadCount() > 0) {
                said.add(Units.count(process.threadCount()));
            }
            if (bytes > 0) {
                said.add(Units.bytes(bytes));
            }
            boolean grows = process.growing().stream().anyMatch(each -> each.part() == part);
            if (!said.isEmpty()) {
                figures.add(new RunDigest.Figure(part.label(), String.join(", with ", said), grows ? "growing" : ""));
            }
        }
        return figures;
    }
}
