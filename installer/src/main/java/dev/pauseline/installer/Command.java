package dev.pauseline.installer;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** An external program. If it fails, so does the build. */
final class Command {
    private final List<String> words = new ArrayList<>();
    private final ProcessBuilder process = new ProcessBuilder().redirectError(ProcessBuilder.Redirect.INHERIT);

    private Command() {}

    static Command of(Object... words) {
        return new Command().with(words);
    }

    Command with(Object... more) {
        for (Object word : more) {
            words.add(word.toString());
        }
        return this;
    }

    Command in(Path folder) {
        process.directory(folder.toFile());
        return this;
    }

    Command environment(String name, Object value) {
        process.environment().put(name, value.toString());
        return this;
    }

    /** For a program whose warnings are all expected. */
    Command quiet() {
        process.redirectErrorStream(true);
        return this;
    }

    /** Returns what it printed. */
    String run() throws IOException {
        Process running = process.command(words).start();
        String output = new String(running.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        try {
            if (running.waitFor() != 0) {
                throw new IOException(String.join(" ", words) + " failed:\n" + output);
            }
        } catch (InterruptedException e) {
            running.destroy();
            Thread.currentThread().interrupt();
            throw new InterruptedIOException(words.get(0) + " was interrupted");
        }
        return output;
    }
}
