package dev.pauseline.app.cli;

/** Ends a command with exit code 2. The message is a sentence for the user. */
public final class CommandException extends RuntimeException {
    public CommandException(String message) {
        super(message);
    }

    public CommandException(String message, Throwable cause) {
        super(message, cause);
    }
}
