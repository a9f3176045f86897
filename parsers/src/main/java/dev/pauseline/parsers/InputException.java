package dev.pauseline.parsers;

import java.io.IOException;

/** Input that cannot be used. The message is a sentence for the user that names the input and the cause. */
public final class InputException extends IOException {

    InputException(String message, Throwable cause) {
        super(message, cause);
    }
}
