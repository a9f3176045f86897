package dev.pauseline.benchmarks;

import java.io.IOException;
import java.nio.file.Path;
import jdk.jfr.consumer.EventStream;

/** The floor for a recording: starts a JVM and has the JDK parse every event, in its fastest way. */
public final class EventStreamPass {
    private EventStreamPass() {}

    public static void main(String[] args) throws IOException {
        long[] events = {0};
        try (EventStream stream = EventStream.openFile(Path.of(args[0]))) {
            stream.setReuse(true);
            stream.setOrdered(false);
            stream.onEvent(event -> events[0]++);
            stream.start();
        }
        System.out.println(events[0]);
    }
}
