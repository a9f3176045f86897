package dev.pauseline.app.cli;

import dev.pauseline.app.product.Version;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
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
        Optional<Callable<Integer>> plain = PlainArguments.parse(terminal, List.of(args));
        return plain.isPresent() ? plain.get().call() : Commands.execute(terminal, args);
    }

    static String explain(Throwable failure) {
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
