package dev.pauseline.app.export;

import java.awt.Graphics2D;

/** Whatever can be exported as a picture. Its size is in pixels before any scaling. */
public interface Paintable {
    int width();

    int height();

    /** It can throw {@link PictureTooSmallException}. */
    void paint(Graphics2D g2);
}
