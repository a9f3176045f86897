package dev.pauseline.parsers.spi;

import java.io.IOException;

/** Ends a read or an attach. The message is a sentence for the user that names the input and the cause. */
public final class RefusedInputException extends IOException {
    public RefusedInputException(String message) {
        super(message);
    }

    public RefusedInputException(String message, Throwable cause) {
        super(message, cause);
    }
}
