package dev.pauseline.app.chart;

import java.awt.Color;

/** The palette: Okabe and Ito's colours for colour-blind readers, and some of Paul Tol's, each tuned to both themes. */
public enum Hue {
    BLUE(0x0072b2, 0x2f86cf),
    SKY(0x7cc4ee, 0x7dbde6),
    GREEN(0x009e73, 0x1fb68b),
    MINT(0x8fd6bf, 0x8fdcc4),
    ORANGE(0xe69f00, 0xefb02e),
    YELLOW(0xe3cf3a, 0xefe36a),
    VERMILION(0xd53e00, 0xf4642c),
    PINK(0xcc79a7, 0xdf92bd),
    INDIGO(0x51459e, 0x9285e8),
    WINE(0x882255, 0xc2477f),
    OLIVE(0x8a8a2e, 0xaaaa44),
    SAND(0xc9a877, 0xcdb189),
    BROWN(0x7a4a21, 0xa9743f),
    GREY(0xafb8c1, 0x59636e),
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
