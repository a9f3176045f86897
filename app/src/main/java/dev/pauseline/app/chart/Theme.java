package dev.pauseline.app.chart;

import java.awt.Color;

/** The neutral colours of a chart. They match the window's style sheets. */
public enum Theme {
    LIGHT(0xffffff, 0x24292f, 0x57606a, 0xd0d7de, 0xeaeef2),
    DARK(0x0d1117, 0xe6edf3, 0x9198a1, 0x3d444d, 0x21262d);

    private final int background;
    private final int text;
    private final int muted;
    private final int axis;
    private final int grid;

    Theme(int background, int text, int muted, int axis, int grid) {
        this.background = background;
        this.text = text;
        this.muted = muted;
        this.axis = axis;
        this.grid = grid;
    }

    public Color background() {
        return new Color(background);
    }

    public Color text() {
        return new Color(text);
    }

    public Color muted() {
        return new Color(muted);
    }

    public Color axis() {
        return new Color(axis);
    }

    public Color grid() {
        return new Color(grid);
    }
}
