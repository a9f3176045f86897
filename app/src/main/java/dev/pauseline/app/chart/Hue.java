package dev.pauseline.app.chart;

import java.awt.Color;

/**
 * The palette, in families that each stand for one thing. Within a family the colours differ in lightness, for
 * colour-blind readers. Each is tuned to both themes.
 */
public enum Hue {
    // Spaces of the heap.
    STEEL(0x9dbad6, 0x6f93b8),
    SKY(0xa5d3f3, 0x8ec7ee),
    AZURE(0x3fa5dd, 0x4aa3e0),
    BLUE(0x0f62a8, 0x2469b3),
    NAVY(0x1d3461, 0x44557f),
    PINK(0xcf6fae, 0xe08cc3),

    // The concurrent cycle, with its short pauses.
    INDIGO(0x5b47b8, 0x8f7df0),
    LILAC(0xb2a3e8, 0xcbc0f7),

    // Phases.
    GREEN(0x2a9d6f, 0x2aa876),
    MINT(0x9adcc3, 0xa0e3cb),
    LIME(0xbfd24f, 0xcfe06a),
    OLIVE(0x6f7d22, 0x869429),
    SAND(0xd3c2a0, 0xd9c9a8),
    BROWN(0x775c3c, 0x8f7350),
    TEAL(0x0b5d5b, 0x17756f),
    AQUA(0x35c4c0, 0x45d0cc),

    // Methods that allocate.
    PLUM(0x7d4a85, 0x8a5594),
    HEATHER(0xd3b3d8, 0xd9bddd),
    AUBERGINE(0x432147, 0x55305c),
    MAUVE(0xa584a6, 0xab8bac),
    SHELL(0xecd6e4, 0xf0dfea),
    FUCHSIA(0xc21fd6, 0xdc4cf0),

    // Trouble: reds for a full collection or a stall, amber for what leads up to one.
    VERMILION(0xd93a1e, 0xf4582f),
    RUST(0x8c1d0c, 0xb0341c),
    SALMON(0xf59c88, 0xffab96),
    WINE(0xa8234f, 0xd6426f),
    ORANGE(0xe69f00, 0xefb02e),

    // No meaning of their own.
    GREY(0xb9c1c9, 0x59636e),
    SLATE(0x6e7781, 0x9198a1),
    INK(0x24292f, 0xe6edf3);

    private final int light;
    private final int dark;

    Hue(int light, int dark) {
        this.light = light;
        this.dark = dark;
    }

    public Color color(Theme theme) {
        return new Color(rgb(theme));
    }

    /** "#0072b2". */
    public String css(Theme theme) {
        return "#" + Integer.toHexString(0x1000000 | rgb(theme)).substring(1);
    }

    private int rgb(Theme theme) {
        return theme == Theme.DARK ? dark : light;
    }
}
