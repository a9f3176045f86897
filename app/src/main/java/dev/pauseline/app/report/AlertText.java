package dev.pauseline.app.report;

import dev.pauseline.model.watch.Alert;

/** What a notification, the list of caught incidents and {@code record} say of an alert. */
public final class AlertText {
    private AlertText() {}

    /** The status is what the source says of itself, which tells why it was lost. */
    public static String sentence(Alert alert, String status) {
        if (!(alert instanceof Alert.Ended ended)) {
            return ((Alert.Began) alert).incident().title();
        }
        String how = ended.ending()
                .map(ending -> switch (ending) {
                    case EXIT -> "The JVM shut down";
                    case OUT_OF_MEMORY -> "The JVM died for lack of memory";
                    case CRASH -> "The JVM crashed";
                    case ABRUPT -> "The JVM ended with no sign of a shutdown";
                })
                .orElse("The JVM ended");
        if (ended.sign() == Alert.Ended.Sign.SOURCE_LOST && ended.ending().isEmpty()) {
            return status + " Nothing is watched any more.";
        }
        return how + (ended.sign() == Alert.Ended.Sign.RESTART ? ", and has started again." : ".");
    }
}
