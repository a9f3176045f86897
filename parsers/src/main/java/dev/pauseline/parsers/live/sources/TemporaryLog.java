package dev.pauseline.parsers.live.sources;

import dev.pauseline.parsers.formats.capture.Entry;
import dev.pauseline.parsers.live.finding.LinuxProcess;
import dev.pauseline.parsers.live.guarding.Unavailable;
import dev.pauseline.parsers.live.merging.EntryQueue;
import dev.pauseline.parsers.live.reaching.AttachChannel;
import dev.pauseline.parsers.live.reaching.DiagnosticCommands;
import dev.pauseline.parsers.live.reaching.Target;
import java.io.IOException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Our log output in one JVM, from adding it to deleting its files. */
public final class TemporaryLog {
    public static final int FIRST_JDK = 11;

    private final EntryQueue entries;
    private volatile @Nullable LogOutput output;

    public TemporaryLog(EntryQueue entries) {
        this.entries = entries;
    }

    /** Whether the JVM may have the output. For any thread. */
    public boolean isOn() {
        return output != null;
    }

    public void add(DiagnosticCommands jvm, long pid, Entry.Description description) throws IOException, Unavailable {
        LogOutput added = new LogOutput(pid);
        output = added;
        try {
            added.add(jvm, LogOutput.selectors(description));
        } catch (Unavailable e) {
            drop();
            throw e;
        }
        entries.follow(added.file());
    }

    /** False once someone has removed the output, as "VM.log disable" does. */
    public boolean isListed(DiagnosticCommands jvm) throws IOException {
        return jvm.command("VM.log", "list")
                .orElse("")
                .contains(Objects.requireNonNull(output).name());
    }

    public void remove(DiagnosticCommands jvm) throws IOException {
        LogOutput added = output;
        if (added != null) {
            added.remove(jvm);
            drop();
        }
    }

    /** Cleans up after the connection has failed: through a new one, if the JVM still runs. */
    public void recover(Target target) {
        if (output != null && target instanceof Target.Local local && LinuxProcess.isRunning(local.pid())) {
            try (AttachChannel fresh = AttachChannel.open(local, () -> {})) {
                remove(fresh);
            } catch (IOException | RuntimeException e) {
                if (LinuxProcess.isRunning(local.pid())) {
                    Objects.requireNonNull(output).abandon();
                    return;
                }
            }
        }
        drop();
    }

    private void drop() {
        LogOutput added = output;
        if (added != null) {
            entries.endLog();
            added.deleteFiles();
            output = null;
        }
    }
}
