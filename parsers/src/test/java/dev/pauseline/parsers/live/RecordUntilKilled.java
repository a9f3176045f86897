package dev.pauseline.parsers.live;

import dev.pauseline.parsers.formats.capture.CaptureFile;
import dev.pauseline.parsers.live.reaching.Target;
import dev.pauseline.parsers.live.sources.RecordingOptions;
import java.io.IOException;
import java.nio.file.Path;

/** Another Pauseline: records the pid that it is given to a file, for as long as it lives. */
public final class RecordUntilKilled {
    private RecordUntilKilled() {}

    public static void main(String[] args) throws IOException {
        Recorder recorder = Recorder.start(
                Target.parse(args[0]),
                new RecordingOptions(true, Boolean.parseBoolean(args[2])),
                new CaptureFile(Path.of(args[1])));
        System.out.println("ready " + recorder.detail().level());
        System.in.readAllBytes();
    }
}
