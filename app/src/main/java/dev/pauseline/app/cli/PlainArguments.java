package dev.pauseline.app.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;

/**
 * Reads the two most common command lines, {@code [--sample] [PATH...]} and {@code summary [--json] [--sample]
 * [PATH...]}, without picocli, which is slow to start even from the AOT cache.
 */
final class PlainArguments {
    private PlainArguments() {}

    /** Empty for any other command line, a wrong one too. */
    static Optional<Callable<Integer>> parse(Terminal terminal, List<String> args) {
        if (args.isEmpty() || !args.get(0).equals(SummaryCommand.NAME)) {
            RootCommand window = new RootCommand();
            return fill(window.sources, args) ? Optional.of(window) : Optional.empty();
        }
        SummaryCommand summary = new SummaryCommand(terminal);
        List<String> rest = new ArrayList<>(args.subList(1, args.size()));
        summary.json = rest.remove(SummaryCommand.JSON);
        return fill(summary.inputs.sources, rest) ? Optional.of(summary) : Optional.empty();
    }

    private static boolean fill(Sources sources, List<String> args) {
        for (String arg : args) {
            if (arg.equals(Sources.SAMPLE) && !sources.sample) {
                sources.sample = true;
            } else if ((arg.startsWith("-") && !arg.equals("-")) || Commands.NAMES.contains(arg)) {
                return false;
            } else {
                sources.names.add(arg);
            }
        }
        return true;
    }
}
