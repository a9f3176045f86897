package dev.pauseline.app.chart;

/** The headings under which lanes are offered. */
public enum LaneGroup {
    ESSENTIALS("Essentials"),
    OVERLAYS("Your own values"),
    INSIDE_A_PAUSE("Inside a pause"),
    REMEMBERED_SETS("Remembered sets"),
    ALLOCATION("Allocation and promotion"),
    MEMORY("Memory"),
    OTHER_STOPS("Other stops"),
    /** These describe the visible range or the selected moment, on an axis of their own. */
    STATISTICS("Statistics");

    private final String label;

    LaneGroup(String label) {
        this.label = label;
    }

    public String label() {
        return label;
    }
}
