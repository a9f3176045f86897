package dev.pauseline.parsers.formats.hprof;

import java.io.IOException;

/** The dump is too large for this machine. The message is worded to follow its name, and says what is needed. */
final class NoRoomException extends IOException {
    NoRoomException(String cause) {
        super(cause);
    }

    NoRoomException(IOException failure) {
        super(
                "needs scratch files, which cannot be written in " + System.getProperty("java.io.tmpdir") + " ("
                        + failure.getMessage() + "). " + Room.ELSEWHERE,
                failure);
    }
}
