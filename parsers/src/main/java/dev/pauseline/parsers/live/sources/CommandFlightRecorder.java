package dev.pauseline.parsers.live.sources;

import dev.pauseline.parsers.files.Limits;
import dev.pauseline.parsers.formats.capture.Entry;
import dev.pauseline.parsers.live.guarding.DiskRoom;
import dev.pauseline.parsers.live.guarding.Unavailable;
import dev.pauseline.parsers.live.reaching.Descriptions;
import dev.pauseline.parsers.live.reaching.DiagnosticCommands;
import dev.pauseline.parsers.live.reaching.Failures;
import dev.pauseline.parsers.live.reaching.PrivateFolder;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A local JVM's flight recorder, through diagnostic commands. Settings and downloads pass through a private folder. */
final class CommandFlightRecorder implements FlightRecorder {
    /** With the events that follow it, if they were asked for. */
    private static final Pattern LISTED = Pattern.compile(
            "^Recording (\\d{1,18}): name=(\\S*)(.*?)\\((\\w+)\\)$((?s:.*?))(?=^Recording |\\z)", Pattern.MULTILINE);

    private static final Pattern COUNTS_OBJECTS = Pattern.compile("\\(jdk\\.ObjectCount\\)\\s+\\[[^]]*enabled=true");

    private final DiagnosticCommands jvm;
    private final long pid;

    /** Later JDKs write a recording that has a time limit into their working folder. They also sample at little cost. */
    private final boolean leased;

    private @Nullable PrivateFolder folder;
    private long startNanos;
    private Instant downloadedUntil = Instant.EPOCH;

    CommandFlightRecorder(DiagnosticCommands jvm, long pid, Entry.Description description) {
        this.jvm = jvm;
        this.pid = pid;
        leased = !FlightSettings.isThrottled(description);
    }

    @Override
    public List<Running> running() throws Unavailable {
        List<MatchResult> listed = listed();
        // The events of each are a long text in the JVM's heap, and those of ours are known.
        boolean others = listed.stream().anyMatch(each -> !each.group(2).matches(PrivateFolder.NAME));
        return (others ? listed("verbose=true") : listed)
                .stream()
                        .filter(each -> each.group(4).equals("running"))
                        .map(each -> new Running(
                                idOf(each),
                                kindOf(each),
                                COUNTS_OBJECTS.matcher(each.group(5)).find()))
                        .toList();
    }

    private List<MatchResult> listed(String... arguments) throws Unavailable {
        String answer = ask("JFR.check", arguments);
        List<MatchResult> listed = LISTED.matcher(answer).results().toList();
        if (listed.isEmpty() && !answer.contains("No available recordings")) {
            throw new Unavailable("it has no flight recorder");
        }
        return listed;
    }

    /** No command tells where a recording is kept. But only one on disk has use for a limit, and gets one by default. */
    private static Kind kindOf(MatchResult listed) {
        if (listed.group(2).matches(PrivateFolder.NAME)) {
            return Kind.PAUSELINES;
        }
        return listed.group(3).matches(".* max(size|age)=.*") ? Kind.OWN_ON_DISK : Kind.OWN_MAYBE_IN_MEMORY;
    }

    private static long idOf(MatchResult listed) {
        return Long.parseLong(listed.group(1));
    }

    /** The recording is named after the folder, whose lock tells whether its owner lives. */
    @Override
    public long start(Map<String, String> settings, boolean onDisk) throws Unavailable {
        try {
            if (folder == null) {
                folder = PrivateFolder.create(pid);
            }
            Files.writeString(folder.here(PrivateFolder.SETTINGS), asFile(settings));
        } catch (IOException e) {
            throw FlightRecorder.failed(Failures.reason(e));
        }
        String answer = ask(
                "JFR.start",
                "name=" + folder.name(),
                "settings=\"" + folder.inJvm(PrivateFolder.SETTINGS) + "\"",
                onDisk ? "disk=true maxsize=" + MAX_MEGABYTES + "M maxage=" + KEPT.toSeconds() + "s" : "disk=false",
                leased ? "duration=" + LEASE.toSeconds() + "s" : "");
        startNanos = System.nanoTime();
        return Descriptions.find("Started recording (\\d{1,18})", answer)
                .map(Long::parseLong)
                .orElseThrow(() -> FlightRecorder.failed(Failures.oneLine(answer)));
    }

    /** JDK 8 and 11 take settings only from a file. A key is an event and a setting, with # between them. */
    private static String asFile(Map<String, String> settings) {
        StringBuilder xml = new StringBuilder("<configuration version=\"2.0\">");
        settings.forEach((key, value) -> xml.append("<event name=\"")
                .append(key.replace("#", "\"><setting name=\""))
                .append("\">")
                .append(value)
                .append("</setting></event>"));
        return xml.append("</configuration>").toString();
    }

    /** No command changes a time limit. */
    @Override
    public boolean renew() {
        return !leased || System.nanoTime() - startNanos < LEASE.toNanos() / 2;
    }

    @Override
    public void download(long id, Download download) throws Unavailable {
        PrivateFolder shared = Objects.requireNonNull(folder);
        Path file = shared.here(PrivateFolder.DOWNLOAD);
        Instant asked = Instant.now();
        try {
            new DiskRoom(pid).check(PrivateFolder.parentIn(pid), "a download", 2.0 * MAX_MEGABYTES * Limits.MB);
            String answer = ask(
                    "JFR.dump",
                    "name=" + id,
                    "filename=\"" + shared.inJvm(PrivateFolder.DOWNLOAD) + "\"",
                    "begin=" + downloadedUntil);
            if (!answer.contains("Dumped recording")) {
                throw FlightRecorder.failed(Failures.oneLine(answer));
            }
            // A chunk that comes twice is left out by the reader.
            downloadedUntil = asked;
            try (InputStream in = Files.newInputStream(file, StandardOpenOption.DELETE_ON_CLOSE)) {
                download.read(in);
            }
        } catch (IOException e) {
            throw FlightRecorder.failed(Failures.reason(e));
        }
    }

    @Override
    public void close(long id) throws Unavailable {
        ask("JFR.stop", "name=" + id);
    }

    @Override
    public void removeLeftovers() {
        try {
            // JFR.check takes heap, so it is asked only of a JVM in which a killed Pauseline has left its settings.
            for (String name : PrivateFolder.abandonedWith(pid, PrivateFolder.SETTINGS)) {
                for (MatchResult each : listed()) {
                    if (each.group(2).equals(name)) {
                        close(idOf(each));
                    }
                }
            }
        } catch (Unavailable noRecorder) {
            // Then it has no recording either.
        }
    }

    @Override
    public void release() {
        if (folder != null) {
            folder.delete();
            folder = null;
        }
    }

    private String ask(String command, String... arguments) throws Unavailable {
        try {
            return jvm.command(command, arguments)
                    .orElseThrow(() -> new Unavailable("it refused the command " + command));
        } catch (IOException e) {
            throw FlightRecorder.failed(Failures.reason(e));
        }
    }
}
