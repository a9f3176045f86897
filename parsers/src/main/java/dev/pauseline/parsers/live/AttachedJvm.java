package dev.pauseline.parsers.live;

import dev.pauseline.model.Timeline;
import dev.pauseline.parsers.formats.capture.LiveCapture;
import dev.pauseline.parsers.live.reaching.Failures;
import dev.pauseline.parsers.live.reaching.Target;
import dev.pauseline.parsers.live.sources.RecordingOptions;
import dev.pauseline.parsers.spi.LiveSource;
import dev.pauseline.parsers.spi.LiveSource.Status;
import dev.pauseline.parsers.spi.RefusedInputException;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;

/** A running JVM as a timeline that grows. */
public final class AttachedJvm implements LiveSource {
    private final LiveCapture capture;
    private final Recorder recorder;

    private AttachedJvm(LiveCapture capture, Recorder recorder) {
        this.capture = capture;
        this.recorder = recorder;
    }

    /** Without allocation samples. */
    public static AttachedJvm attach(Target target, boolean exactPauses) throws RefusedInputException {
        return attach(target, new RecordingOptions(exactPauses, false));
    }

    /** It takes seconds, so keep it off a UI thread. Interrupting the thread cancels it. */
    public static AttachedJvm attach(Target target, RecordingOptions options) throws RefusedInputException {
        LiveCapture capture;
        try {
            capture = new LiveCapture(target.name(), LiveCapture.CAPACITY_BYTES);
        } catch (IOException e) {
            throw new RefusedInputException("Attaching needs a temporary file: " + Failures.reason(e) + ".", e);
        }
        try {
            return new AttachedJvm(capture, Recorder.start(target, options, capture));
        } catch (RefusedInputException e) {
            capture.discard();
            throw e;
        }
    }

    /** For people: "Orders (pid 4312)". */
    public String name() {
        return recorder.title();
    }

    @Override
    public List<Timeline> runs() {
        return capture.runs();
    }

    @Override
    public Status status() {
        return recorder.status();
    }

    /** Never blocks. */
    public RecordingDepth detail() {
        return recorder.detail();
    }

    /** Never blocks. */
    public Sampling sampling() {
        return recorder.sampling();
    }

    /** The JDK feature release, or 0 if it is not known. */
    public int release() {
        return recorder.release();
    }

    public boolean isRemote() {
        return !inspector().isLocal();
    }

    public RecordingOptions options() {
        return recorder.options();
    }

    /** Asks for the temporary log, or the recording in its place, to be added or removed, and never blocks. */
    public void setLog(boolean on) {
        recorder.changeOptions(options().with(on, options().allocations()));
    }

    /** Asks for exact pauses from JFR, although the disk of a remote JVM cannot be checked. Never blocks. */
    public void allowRemoteJfr() {
        recorder.changeOptions(new RecordingOptions(true, options().allocations(), true));
    }

    /** Never blocks. */
    public void setAllocations(boolean on) {
        recorder.changeOptions(options().with(options().exactPauses(), on));
    }

    public HeapInspector inspector() {
        return recorder.inspector();
    }

    /** Writes all that the timeline holds as a capture, also after the source has ended. */
    public void writeCapture(OutputStream out) throws IOException {
        capture.copyTo(out);
    }

    @Override
    public void close() {
        recorder.close();
    }

    @Override
    public void discard() {
        capture.discard();
    }
}
