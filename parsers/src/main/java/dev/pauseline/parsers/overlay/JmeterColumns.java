package dev.pauseline.parsers.overlay;

import java.util.List;

/** Where JMeter's CSV has what tells a request from its parts and from a transaction; -1 for what was not saved. */
record JmeterColumns(int elapsed, int idle, int label, int message, int thread) {
    static JmeterColumns of(TableShape table) {
        return new JmeterColumns(
                table.named("elapsed"),
                table.named("IdleTime"),
                table.named("label"),
                table.named("responseMessage"),
                table.named("threadName"));
    }

    JmeterSamples.Sample sample(List<String> row, double stamp, double value, boolean valueIsElapsed) {
        return new JmeterSamples.Sample(
                stamp,
                valueIsElapsed ? value : JmeterSamples.seconds(TableShape.cell(row, elapsed)),
                idle < 0 ? 0 : JmeterSamples.seconds(TableShape.cell(row, idle)),
                TableShape.cell(row, label),
                TableShape.cell(row, message),
                TableShape.cell(row, thread),
                value);
    }
}
