package dev.pauseline.app.chart;

import java.awt.Color;

/**
 * The palette, in groups that each stand for one thing. Within a group the colours stay apart for colour-blind
 * readers, in both themes. {@code PaletteTest} measures that.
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
    GREEN(0x0b9364, 0x27ad70),
    PLUM(0x8b4ca6, 0xae6ece),
    SAND(0xebce9b, 0xefd5b1),
    TEAL(0x06615f, 0x258b86),
    LIME(0xbbe83e, 0xc0ed60),
    HEATHER(0xd18fe8, 0xdba8f8),
    OLIVE(0x575c08, 0x757c1c),
    AQUA(0x2db0ab, 0x3ec3bc),

    // Methods that allocate.
    CORNFLOWER(0x7089ee, 0x7997ff),
    MOSS(0x92af3a, 0x92b93a),
    AUBERGINE(0x552150, 0x6e2d74),
    MINT(0x9be8b4, 0x9de2cb),
    FUCHSIA(0xae35b8, 0xbc43cc),
    FOREST(0x2a621e, 0x488a42),

    // Trouble: reds for a full collection or a stall, amber for what leads up to one.
    VERMILION(0xd93a1e, 0xf4582f),
    RUST(0x711f00, 0x8e3710),
    SALMON(0xe9a07f, 0xeba987),
    WINE(0x982960, 0xbe1851),
    ORANGE(0xe69f00, 0xefb02e),

    // No meaning of their own.
    BROWN(0x775c3c, 0x8f7350),
    GREY(0xb9c1c9, 0x59636e),
    SLATE(0x6e7781, 0x9198a1),
    INK(0x24292f, 0xe6edf3);

    /** Of the colour wheel. Closer colours read as shades of one. */
    private static final double LEAST_TURN = 1.0 / 9;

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

    /** Whether the two differ in more than shade. */
    boolean contrastsWith(Hue other) {
        double turn = Math.abs(placeOnWheel() - other.placeOnWheel());
        return Math.min(turn, 1 - turn) >= LEAST_TURN;
    }

    private double placeOnWheel() {
        Color color = color(Theme.LIGHT);
        return Color.RGBtoHSB(color.getRed(), color.getGreen(), color.getBlue(), null)[0];
    }

    private int rgb(Theme theme) {
        return theme == Theme.DARK ? dark : light;
    }
}
