package dev.pauseline.app.cli;

/** Ends a command with exit code 2. The message is a sentence for the user. */
final class CommandException extends RuntimeException {
    CommandException(String message) {
        super(message);
    }

    CommandException(String message, Throwable cause) {
        super(message, cause);
    }
}
