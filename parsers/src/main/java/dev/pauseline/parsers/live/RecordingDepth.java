package dev.pauseline.parsers.live;

import dev.pauseline.parsers.formats.capture.Entry;
import dev.pauseline.parsers.formats.capture.GcBeans;
import dev.pauseline.parsers.live.sources.LogOutput;

/**
 * How much is being recorded of an attached JVM.
 *
 * @param summary a sentence: what was switched on in the JVM, or what is missing and why
 * @param more further sentences, for those who ask; can be empty
 */
public record RecordingDepth(Level level, String summary, String more) {
    public enum Level {
        /** The temporary log is on. */
        LOG,
        /** A temporary flight recording gives the pauses. */
        RECORDING,
        /** The user has switched the log or the recording off. */
        LOG_OFF,
        /** A remote JVM would give a recording if the user asked for it. */
        NOT_ASKED,
        /** This JVM can give neither. */
        JMX_ONLY,
        /** This JVM has no JMX agent for us, so its log, or the recording in its place, cannot be switched off. */
        LOG_ONLY
    }

    static RecordingDepth logging(Entry.Description jvm) {
        boolean g1 = jvm.flags().containsKey("UseG1GC");
        boolean remsets = LogOutput.summarisesRemsets(jvm);
        return new RecordingDepth(
                Level.LOG,
                "Switched on a temporary GC log in the JVM, for exact pauses, phases"
                        + (remsets ? ", remembered sets" : "") + " and safepoints. Detaching removes it.",
                "It logs " + LogOutput.selectors(jvm) + " to at most " + LogOutput.MAX_MEGABYTES
                        + " MB of private files."
                        + (g1 && !remsets
                                ? " Remembered sets need -XX:+UnlockDiagnosticVMOptions"
                                        + " -XX:G1SummarizeRSetStatsPeriod=1 at the JVM's launch."
                                : ""));
    }

    static RecordingDepth logOnly(Entry.Description jvm, String reason) {
        return new RecordingDepth(
                Level.LOG_ONLY,
                "Recording the JVM through a temporary GC log alone, because " + reason
                        + ". Detaching removes the log.",
                "Between collections there is only the heap's total. "
                        + logging(jvm).more());
    }

    static RecordingDepth recordingOnly(String reason) {
        return new RecordingDepth(
                Level.LOG_ONLY,
                "Recording the JVM through a temporary flight recording alone, because " + reason
                        + ". Detaching removes it.",
                "Between collections there is only the heap's total. Pauses show a few seconds late.");
    }

    static RecordingDepth notAsked(Entry.Description jvm) {
        return new RecordingDepth(
                Level.NOT_ASKED,
                withoutLog(Level.NOT_ASKED, jvm, "a remote JVM gets no flight recording unless you ask")
                        .summary(),
                Sampling.REMOTE_RISK);
    }

    static RecordingDepth recording(String whyNoLog) {
        return new RecordingDepth(
                Level.RECORDING,
                "Started a temporary flight recording in the JVM, for exact pauses, phases and safepoints. Detaching removes it.",
                "It takes the place of a log, because " + whyNoLog + ". Pauses show a few seconds late.");
    }

    static RecordingDepth switchedOff(Entry.Description jvm, boolean couldLog) {
        return withoutLog(
                Level.LOG_OFF, jvm, couldLog ? "the temporary GC log is off" : "the temporary flight recording is off");
    }

    static RecordingDepth unavailable(Entry.Description jvm, String reason) {
        return withoutLog(Level.JMX_ONLY, jvm, reason);
    }

    private static RecordingDepth withoutLog(Level level, Entry.Description jvm, String reason) {
        return new RecordingDepth(
                level,
                "JMX only, because " + reason + ". It counts whole milliseconds and has no phases or safepoints"
                        + GcBeans.unreportedPauses(jvm.beans())
                                .map(pauses -> ", and does not report " + pauses)
                                .orElse("")
                        + ".",
                "");
    }
}
