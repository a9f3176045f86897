package dev.pauseline.app.cli;

import dev.pauseline.app.product.Version;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletionException;

/** Runs one command line, and turns whatever goes wrong into a sentence and an exit code. */
public final class Cli {
    static final String STACK_TRACE = "--stack-trace";

    private Cli() {}

    public static int run(Terminal terminal, String... args) {
        try {
            int code = dispatch(terminal, args);
            if (terminal.out().checkError()) {
                throw new CommandException("The result could not be written in full to standard output.");
            }
            return code;
        } catch (Exception | OutOfMemoryError | LinkageError | StackOverflowError failure) {
            explain(failure).lines().forEach(line -> terminal.note("pauseline: " + line));
            if (List.of(args).contains(STACK_TRACE)) {
                failure.printStackTrace(terminal.err());
                terminal.err().flush();
            }
            return ExitCode.UNUSABLE;
        }
    }

    private static int dispatch(Terminal terminal, String[] args) throws Exception {
        Optional<SummaryCommand> summary = plainSummary(terminal, args);
        return summary.isPresent() ? summary.get().call() : Commands.execute(terminal, args);
    }

    /** Starting picocli adds much to a small log's time, even from the AOT cache, so "summary [--json] PATH..." does without it. */
    private static Optional<SummaryCommand> plainSummary(Terminal terminal, String[] args) {
        if (args.length == 0 || !args[0].equals(SummaryCommand.NAME)) {
            return Optional.empty();
        }
        boolean json = false;
        List<String> paths = new ArrayList<>();
        for (int i = 1; i < args.length; i++) {
            if (args[i].equals(SummaryCommand.JSON) && !json) {
                json = true;
            } else if (args[i].startsWith("-") && !args[i].equals("-")) {
                return Optional.empty();
            } else {
                paths.add(args[i]);
            }
        }
        return Optional.of(new SummaryCommand(terminal, new Inputs(paths), json));
    }

    private static String explain(Throwable failure) {
        Throwable cause = failure.getCause();
        if (cause != null && (failure instanceof UncheckedIOException || failure instanceof CompletionException)) {
            return explain(cause);
        } else if (failure instanceof CommandException || failure instanceof IOException) {
            return Objects.requireNonNullElse(failure.getMessage(), failure.toString());
        } else if (failure instanceof OutOfMemoryError) {
            return "Out of memory. Give Pauseline more, for example with JAVA_TOOL_OPTIONS=-Xmx4g.";
        }
        return "Pauseline " + Version.number() + " failed: " + failure + ". Add " + STACK_TRACE + " to see where.";
    }
}
