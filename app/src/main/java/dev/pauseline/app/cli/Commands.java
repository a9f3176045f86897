package dev.pauseline.app.cli;

import dev.pauseline.app.product.Version;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.UnmatchedArgumentException;

/** The commands, and picocli's part in running them. */
final class Commands {
    /** In the order that the help lists them. */
    static final List<String> NAMES = List.of("summary", "check", "compare", "export", "attach", "jvms", "record");

    private static final int HELP_WIDTH = 100;

    private Commands() {}

    private static Callable<Integer> command(String name, Terminal terminal) {
        return switch (name) {
            case "summary" -> new SummaryCommand(terminal);
            case "check" -> new CheckCommand(terminal);
            case "compare" -> new CompareCommand(terminal);
            case "export" -> new ExportCommand(terminal);
            case "attach" -> new AttachCommand();
            case "jvms" -> new JvmsCommand(terminal);
            case "record" -> new RecordCommand(terminal);
            default -> throw new IllegalArgumentException(name);
        };
    }

    static int execute(Terminal terminal, String[] args) throws Exception {
        ParseResult parsed = parse(commandLine(terminal, args), args);
        if (CommandLine.printHelpIfRequested(parsed)) {
            return ExitCode.DONE;
        }
        List<CommandLine> chain = parsed.asCommandLineList();
        Callable<Integer> command = chain.get(chain.size() - 1).getCommand();
        return command.call();
    }

    /** Reading a command's annotations is slow, so only the one that is named is built. */
    private static CommandLine commandLine(Terminal terminal, String[] args) {
        CommandLine root = new CommandLine(new RootCommand());
        root.getCommandSpec().version("Pauseline " + Version.number());
        for (String name : args.length > 0 && NAMES.contains(args[0]) ? List.of(args[0]) : NAMES) {
            root.addSubcommand(name, command(name, terminal));
        }
        return root.setOut(terminal.out())
                .setErr(terminal.err())
                .setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setUsageHelpWidth(HELP_WIDTH);
    }

    private static ParseResult parse(CommandLine root, String[] args) {
        try {
            return root.parseArgs(args);
        } catch (ParameterException wrong) {
            List<String> lines = new ArrayList<>(List.of(wrong.getMessage() + "."));
            if (wrong instanceof UnmatchedArgumentException unmatched
                    && !unmatched.getSuggestions().isEmpty()) {
                lines.add("Did you mean " + String.join(" or ", unmatched.getSuggestions()) + "?");
            }
            lines.add("See '" + wrong.getCommandLine().getCommandSpec().qualifiedName() + " --help'.");
            throw new CommandException(String.join(" ", lines), wrong);
        }
    }
}
