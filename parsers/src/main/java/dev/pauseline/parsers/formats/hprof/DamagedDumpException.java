package dev.pauseline.parsers.formats.hprof;

import java.io.IOException;

/** The dump cannot be read beyond some point. The message is worded to follow its name. */
final class DamagedDumpException extends IOException {
    DamagedDumpException(String cause) {
        super(cause);
    }
}
