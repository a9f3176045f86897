package dev.pauseline.model.diagnosis.incidents;

/**
 * An incident in at most three short sentences. The figures behind them are in its findings.
 *
 * @param happened what the application felt
 * @param why its cause, and the code behind that; empty if the cause is all that happened and no code is known
 */
public record Story(String happened, String why) {
    public String text() {
        return (happened + " " + why).strip();
    }
}
