package dev.pauseline.app;

import dev.pauseline.app.cli.Cli;
import dev.pauseline.app.cli.Terminal;

/** Starts Pauseline. */
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        System.exit(Cli.run(Terminal.system(), args));
    }
}
