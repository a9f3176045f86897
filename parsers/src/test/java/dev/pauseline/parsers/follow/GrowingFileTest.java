package dev.pauseline.parsers.follow;

import static dev.pauseline.parsers.Logs.LEGACY;
import static dev.pauseline.parsers.Logs.UNIFIED;
import static dev.pauseline.parsers.Logs.assertSameAsPlain;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pauseline.model.Timeline;
import dev.pauseline.parsers.Logs;
import dev.pauseline.parsers.lines.Tail;
import dev.pauseline.parsers.read.GrowingLog;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A tail and the log that it fills, as FollowedLog joins them, but without its thread. */
class GrowingFileTest {
    private static final long ALL = 1L << 30;

    @TempDir
    Path folder;

    private GrowingLog growing;

    private Tail follow(Path file, long keptBytes) throws IOException {
        growing = new GrowingLog(file, keptBytes);
        return growing.follow(file);
    }

    private Path append(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text, StandardOpenOption.CREATE, StandardOpenOption.APPEND);
    }

    private Path rename(String from, String to) throws IOException {
        return Files.move(folder.resolve(from), folder.resolve(to));
    }

    /** The whole lines between two tenths of the text. */
    private static String tenths(String text, int from, int to) {
        return text.substring(
                Logs.lineStart(text, from / 10.0), to == 10 ? text.length() : Logs.lineStart(text, to / 10.0));
    }

    private List<Timeline> catchUp(Tail tail) throws IOException {
        tail.catchUp();
        return growing.runs();
    }

    private Timeline settledRun(Tail tail) throws IOException {
        catchUp(tail);
        growing.settle();
        assertThat(growing.runs()).hasSize(1);
        return growing.runs().get(0);
    }

    @Test
    void readsALogThatGrowsByAnyBytes() throws IOException {
        Random random = new Random(1);
        for (String text : List.of(UNIFIED, LEGACY)) {
            String name = "gc" + text.length() + ".log";
            try (Tail tail = follow(append(name, ""), ALL)) {
                assertThat(catchUp(tail)).isEmpty();
                for (int from = 0, to; from < text.length(); from = to) {
                    to = Math.min(text.length(), from + random.nextInt(500));
                    append(name, text.substring(from, to));
                    catchUp(tail);
                }

                assertSameAsPlain(settledRun(tail), text);
            }
        }
    }

    @Test
    void followsUnifiedRotationEvenTwiceBetweenLooks() throws IOException {
        append("gc.log.0", Logs.UNIFIED.replace("2026-", "2025-"));
        try (Tail tail = follow(append("gc.log", tenths(UNIFIED, 0, 2)), ALL)) {
            catchUp(tail);
            append("gc.log", tenths(UNIFIED, 2, 3));
            rename("gc.log", "gc.log.9");
            append("gc.log", tenths(UNIFIED, 3, 5));
            Files.setLastModifiedTime(rename("gc.log", "gc.log.2"), FileTime.fromMillis(1000));
            append("gc.log", tenths(UNIFIED, 5, 7));
            rename("gc.log", "gc.log.1");
            append("gc.log", tenths(UNIFIED, 7, 10));

            Timeline run = settledRun(tail);

            assertSameAsPlain(run, UNIFIED);
            assertThat(run.source().text().orElseThrow().read(1, Long.MAX_VALUE))
                    .extracting(line -> line.text())
                    .isEqualTo(UNIFIED.lines().toList());
        }
    }

    @Test
    void waitsForALogThatIsTruncatedAndDeletedBetweenLooks() throws IOException {
        try (Tail tail = follow(append("gc.log", tenths(UNIFIED, 0, 5)), ALL)) {
            catchUp(tail);
            Files.delete(Files.writeString(folder.resolve("gc.log"), ""));
            catchUp(tail);
            assertThat(tail.isGone()).isTrue();

            append("gc.log", tenths(UNIFIED, 5, 10));

            assertThat(settledRun(tail).span()).isEqualTo(Logs.plainRun(UNIFIED).span());
            assertThat(tail.isGone()).isFalse();
        }
    }

    @Test
    void followsTheCurrentSuffixOfJdk8() throws IOException {
        try (Tail tail = follow(append("gc.log.0.current", tenths(LEGACY, 0, 3)), ALL)) {
            catchUp(tail);
            rename("gc.log.0.current", "gc.log.0");
            append("gc.log.1.current", tenths(LEGACY, 3, 6));
            catchUp(tail);
            rename("gc.log.1.current", "gc.log.1");
            Files.delete(folder.resolve("gc.log.0"));
            append("gc.log.0.current", tenths(LEGACY, 6, 10));

            assertSameAsPlain(settledRun(tail), LEGACY);
        }
    }

    @Test
    void staysWithARenamedFileThatTheJvmStillWrites() throws IOException {
        try (Tail tail = follow(append("gc.log", tenths(UNIFIED, 0, 5)), ALL)) {
            rename("gc.log", "gc.log.1");
            append("gc.log", "");
            catchUp(tail);
            append("gc.log.1", tenths(UNIFIED, 5, 10));

            assertSameAsPlain(settledRun(tail), UNIFIED);
        }
    }

    @Test
    void losesNothingToCopyAndTruncate() throws IOException {
        for (boolean leavesNuls : List.of(false, true)) {
            String name = leavesNuls + ".log";
            try (Tail tail = follow(append(name, tenths(UNIFIED, 0, 2)), ALL)) {
                catchUp(tail);
                long size = Files.size(Files.copy(append(name, tenths(UNIFIED, 2, 3)), folder.resolve(name + ".1")));
                Files.writeString(
                        folder.resolve(name), "\0".repeat(leavesNuls ? (int) size : 0) + tenths(UNIFIED, 3, 10));

                assertSameAsPlain(settledRun(tail), UNIFIED);
            }
        }
    }

    @Test
    void startsAnotherRunWhenARestartOverwritesOrReplacesTheFile() throws IOException {
        Path log = append("gc.log", LEGACY);
        try (Tail tail = follow(log, ALL)) {
            catchUp(tail);
            Files.writeString(log, UNIFIED);
            catchUp(tail);
            Files.delete(log);
            catchUp(tail);
            assertThat(tail.isGone()).isTrue();
            String next = Logs.text("jdk17-g1-age-safepoint");
            append("gc.log", next);
            catchUp(tail);
            growing.settle();

            assertThat(tail.isGone()).isFalse();
            assertThat(growing.runs()).hasSize(3);
            assertSameAsPlain(growing.runs().get(2), next);
        }
    }

    @Test
    void dropsOldEventsAndSaysSo() throws IOException {
        StringBuilder text = new StringBuilder();
        for (int id = 0; id < 50_000; id++) {
            text.append(
                    "[" + id + ".500s][info][gc] GC(" + id + ") Pause Young (Allocation Failure) 9M->1M(64M) 1.5ms\n");
        }
        try (Tail tail = follow(append("gc.log", text.toString()), text.length() / 5)) {
            Timeline run = settledRun(tail);

            assertThat(run.pauses().size()).isBetween(9_000, 20_000);
            assertThat(run.pauses().gcId(run.pauses().size() - 1)).isEqualTo(49_999);
            assertThat(Logs.warnings(run)).singleElement().asString().contains("oldest events were dropped");
        }
    }

    @Test
    void warnsWhenRotationHasOverwrittenUnreadParts() throws IOException {
        try (Tail tail = follow(append("gc.log", tenths(UNIFIED, 0, 3)), ALL)) {
            catchUp(tail);
            Files.delete(folder.resolve("gc.log"));
            append("gc.log.0", tenths(UNIFIED, 5, 7));
            append("gc.log", tenths(UNIFIED, 7, 10));
            Timeline run = settledRun(tail);
            assertThat(run.span()).isEqualTo(Logs.plainRun(UNIFIED).span());
            assertThat(Logs.warnings(run)).anyMatch(warning -> warning.contains("overwrote its log"));
        }
    }
}
