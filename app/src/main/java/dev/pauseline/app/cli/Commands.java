package dev.pauseline.app.cli;

import dev.pauseline.app.product.Version;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import picocli.CommandLine;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.UnmatchedArgumentException;

/** The commands, and picocli's part in running them. */
final class Commands {
    private static final int HELP_WIDTH = 100;

    private Commands() {}

    /** In the order that the help lists them. */
    private static Map<String, Supplier<Callable<Integer>>> all(Terminal terminal) {
        Map<String, Supplier<Callable<Integer>>> all = new LinkedHashMap<>();
        all.put("summary", () -> new SummaryCommand(terminal));
        all.put("check", () -> new CheckCommand(terminal));
        all.put("compare", () -> new CompareCommand(terminal));
        all.put("export", () -> new ExportCommand(terminal));
        all.put("attach", AttachCommand::new);
        all.put("jvms", () -> new JvmsCommand(terminal));
        all.put("record", () -> new RecordCommand(terminal));
        return all;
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
        Map<String, Supplier<Callable<Integer>>> commands = all(terminal);
        boolean named = args.length > 0 && commands.containsKey(args[0]);
        commands.forEach((name, command) -> {
            if (!named || name.equals(args[0])) {
                root.addSubcommand(name, command.get());
            }
        });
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
