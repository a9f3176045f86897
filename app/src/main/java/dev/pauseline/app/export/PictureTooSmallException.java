package dev.pauseline.app.export;

/** The lanes do not fit a picture's size. The message is a sentence for the user. */
public final class PictureTooSmallException extends RuntimeException {
    PictureTooSmallException(int leastHeight) {
        super("These lanes need a picture at least " + leastHeight
                + " pixels high. Choose a larger size or fewer lanes.");
    }
}
