package dev.pauseline.parsers.formats.reports;

import dev.pauseline.model.build.Sample;
import dev.pauseline.model.series.FatalErrorField;
import dev.pauseline.model.text.Units;
import dev.pauseline.parsers.spi.Line;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The limits of the system in a fatal error log, and how near the process was to each. */
final class SystemFigures {
    private static final double ADDRESS_SPACE_OF_32_BITS = 1L << 32;

    private static final Pattern MAPPING = Pattern.compile("\\p{XDigit}{8,16}-\\p{XDigit}{8,16} .*");
    private static final Pattern MAPPINGS_LIMIT = Pattern.compile("/proc/sys/vm/max_map_count .*?: ?(\\d*)");
    private static final Pattern ADDRESS_SPACE_LIMIT = Pattern.compile("rlimit.* AS (\\d+k)");
    private static final Pattern DATA_LIMIT = Pattern.compile("rlimit.* DATA (\\d+k)");
    private static final Pattern ADDRESS_SPACE = Pattern.compile("Virtual Size: (\\d+K)");
    private static final Pattern FREE_MEMORY = Pattern.compile("Memory: .* physical \\w+ ?\\((\\d+[kM]) free");
    private static final Pattern FREE_SWAP = Pattern.compile("Memory: .* swap \\w+\\((\\d+k) free");
    private static final Pattern FREE_PAGE_FILE = Pattern.compile("TotalPageFile .*AvailPageFile size (\\d+M)");
    private static final Pattern MEMINFO = Pattern.compile("(MemAvailable|CommitLimit|Committed_AS): +(\\d+ kB)");

    private final Sample<FatalErrorField> reading = new Sample<>(FatalErrorField.class);
    private final Map<String, Double> meminfo = new HashMap<>();
    private int mappings;
    private boolean mappingsLimitFollows;
    private boolean windows;

    void read(String line) {
        Matcher match = MAPPINGS_LIMIT.matcher(line);
        if (mappingsLimitFollows) {
            mappingsLimitFollows = false;
            reading.set(FatalErrorField.MAPPINGS_LIMIT, Line.of(line).integer());
        } else if (MAPPING.matcher(line).matches()) {
            mappings++;
        } else if (match.usePattern(MAPPINGS_LIMIT).matches()) {
            mappingsLimitFollows = match.group(1).isEmpty();
            reading.set(FatalErrorField.MAPPINGS_LIMIT, Line.of(match.group(1)).integer());
        } else if (match.usePattern(MEMINFO).matches()) {
            meminfo.put(match.group(1), Units.parseBytes(match.group(2)));
        } else if (line.startsWith("# Java VM:")) {
            windows = line.contains("windows-");
            reading.set(
                    FatalErrorField.ADDRESS_SPACE_LIMIT,
                    line.contains("64-Bit") ? Double.NaN : ADDRESS_SPACE_OF_32_BITS);
        } else {
            size(line, ADDRESS_SPACE_LIMIT, FatalErrorField.ADDRESS_SPACE_LIMIT);
            size(line, DATA_LIMIT, FatalErrorField.DATA_LIMIT);
            size(line, ADDRESS_SPACE, FatalErrorField.ADDRESS_SPACE);
            size(line, FREE_MEMORY, FatalErrorField.FREE_MEMORY);
            // What JDK 8 calls swap on Windows is the memory and the page file together.
            size(line, FREE_SWAP, windows ? FatalErrorField.FREE_COMMIT : FatalErrorField.FREE_SWAP);
            size(line, FREE_PAGE_FILE, FatalErrorField.FREE_COMMIT);
        }
    }

    private void size(String line, Pattern pattern, FatalErrorField field) {
        Matcher match = pattern.matcher(line);
        if (match.lookingAt()) {
            reading.set(field, Units.parseBytes(match.group(1)));
        }
    }

    Sample<FatalErrorField> reading() {
        Sample<FatalErrorField> all = new Sample<>(FatalErrorField.class)
                .set(FatalErrorField.MAPPINGS, mappings > 0 ? mappings : Double.NaN)
                .set(FatalErrorField.FREE_MEMORY, meminfo.getOrDefault("MemAvailable", Double.NaN));
        double commitLeft =
                meminfo.getOrDefault("CommitLimit", Double.NaN) - meminfo.getOrDefault("Committed_AS", Double.NaN);
        // Linux holds to that limit only with vm.overcommit_memory=2, so one that was passed is not in force.
        all.set(FatalErrorField.FREE_COMMIT, commitLeft >= 0 ? commitLeft : Double.NaN);
        all.fillFrom(reading);
        return all;
    }
}
