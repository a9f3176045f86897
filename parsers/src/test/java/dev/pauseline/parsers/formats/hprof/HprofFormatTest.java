package dev.pauseline.parsers.formats.hprof;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pauseline.model.EventKind;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.code.Frame;
import dev.pauseline.model.diagnosis.Diagnosis;
import dev.pauseline.model.diagnosis.incidents.Incident;
import dev.pauseline.model.dumps.DumpMark;
import dev.pauseline.model.heapgraph.holders.DumpAnalysis;
import dev.pauseline.model.heapgraph.holders.HeapDump;
import dev.pauseline.parsers.GcLogs;
import dev.pauseline.parsers.files.FileName;
import dev.pauseline.parsers.files.ReadListener;
import dev.pauseline.parsers.files.ReadProgress;
import dev.pauseline.parsers.files.UnusableFileException;
import dev.pauseline.parsers.read.Input;
import dev.pauseline.parsers.read.InputReader;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The forms that a dump comes in, its damage, and the room that it takes. */
class HprofFormatTest {
    private static final long PLENTY = 1L << 40;

    @TempDir
    static Path made;

    private static byte[] small;

    @TempDir
    Path folder;

    @BeforeAll
    static void dump() throws Exception {
        Dumps.make(made, List.of(), "nothing", "treeMap");
        small = Files.readAllBytes(made.resolve("nothing.hprof"));
    }

    private static HeapDump read(byte[] bytes, Room room) throws IOException {
        return new HprofFormat(new FileName("a.hprof", "", true), new ReadProgress(ReadListener.NONE, List::of), room)
                .read(new ByteArrayInputStream(bytes), () -> null, () -> Double.NaN);
    }

    private Path file(String name, byte[] bytes) throws IOException {
        return Files.write(folder.resolve(name), bytes);
    }

    private static byte[] gzip(byte[] bytes) throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(packed)) {
            out.write(bytes);
        }
        return packed.toByteArray();
    }

    @ParameterizedTest
    @ValueSource(strings = {"-XX:+UseCompressedOops", "-XX:-UseCompressedOops", "-XX:ObjectAlignmentInBytes=16"})
    void sizesAreThoseOfTheJvmsOwnHistogram(String layout) throws Exception {
        Dumps.make(folder, List.of(layout), "ownTree");
        String histogram = Files.readString(folder.resolve("ownTree.histogram"));

        assertThat(Dumps.only(folder.resolve("ownTree.hprof")).analysis().classes())
                .filteredOn(type -> type.name().contains("Shapes$"))
                .filteredOn(type -> type.count() == Shapes.COUNT)
                .hasSize(2)
                .allSatisfy(type -> assertThat(histogram)
                        .containsPattern(" " + type.count() + " +" + type.shallowBytes() + " +"
                                + Pattern.quote(type.name()) + "\\s"));
    }

    @Test
    void isKnownByItsContentHoweverItIsPacked() throws IOException {
        DumpAnalysis plain = Dumps.only(file("no-suffix", small)).analysis();
        ByteArrayOutputStream zip = new ByteArrayOutputStream();
        try (ZipOutputStream out = new ZipOutputStream(zip)) {
            out.putNextEntry(new ZipEntry("tmp/dump.gz"));
            out.write(gzip(small));
        }

        for (Path packed : List.of(file("a.txt", gzip(small)), file("bundle.zip", zip.toByteArray()))) {
            assertThat(Dumps.only(packed).analysis().classes()).isEqualTo(plain.classes());
        }
        try (Stream<Path> beside = Files.list(folder)) {
            assertThat(beside).hasSize(3);
        }
    }

    @Test
    void whereOnlyLogsAreReadItIsToldWhatItIs() throws IOException {
        Path dump = file("a.hprof", small);

        assertThatThrownBy(() -> GcLogs.read(dump)).hasMessageContaining("is a heap dump, which has no pauses");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            JAVA PROFILE 1.0.3~~~~~~~~~~~~~~~~ | of Android
            ~^portable heap dump~~~~~~~~~~~~~~ | of OpenJ9
            JAVA PROFILE 1.0.2~~~~             | is cut short, and has no object
            JAVA PROFILE 1.0.2~~~~A~~~~~~~~~~~ | is damaged near byte 23
            """)
    void whatCannotBeReadIsRefusedWithItsCause(String head, String cause) throws IOException {
        Path dump =
                file("a.hprof", head.replace('~', '\0').replace('^', '\u0012').getBytes(StandardCharsets.ISO_8859_1));

        assertThatThrownBy(() -> Dumps.read(dump)).hasMessageContainingAll("a.hprof", cause);
    }

    @Test
    void oneThatWasSavedAsTextIsToldSo() throws IOException {
        Path dump = file(
                "a.hprof", new String(small, 0, 50_000, StandardCharsets.ISO_8859_1).getBytes(StandardCharsets.UTF_16));

        assertThatThrownBy(() -> Dumps.read(dump)).hasMessageContaining("saved as text");
    }

    @Test
    void oneThatIsCutShortCountsItsObjectsAndNamesNoSuspect() throws IOException {
        byte[] whole = Files.readAllBytes(made.resolve("treeMap.hprof"));
        long all = Dumps.only(made.resolve("treeMap.hprof")).analysis().objectCount();
        byte[] packed = gzip(whole);

        // The last record, which ends a dump, takes 9 bytes.
        DumpAnalysis noEnd =
                Dumps.only(file("a", Arrays.copyOf(whole, whole.length - 9))).analysis();
        DumpAnalysis cutGzip = Dumps.only(file("b", Arrays.copyOf(packed, packed.length * 4 / 5)))
                .analysis();

        assertThat(noEnd.objectCount()).isEqualTo(all);
        assertThat(cutGzip.objectCount()).isBetween(1L, all - 1);
        assertThat(List.of(noEnd, cutGzip)).allSatisfy(cut -> {
            assertThat(cut.source().damage()).contains("is cut short");
            assertThat(cut.suspects()).isEmpty();
        });
    }

    @Test
    void aWrongChecksumCountsAsDamage() throws IOException {
        byte[] packed = gzip(small);
        packed[packed.length - 6] ^= 1;

        assertThat(Dumps.only(file("a.gz", packed)).analysis().source().damage().orElseThrow())
                .startsWith("is damaged");
    }

    /** The system property pauseline.fuzz gives more rounds. */
    @Test
    void anyDamageEndsInAnAnswerOrASentence() throws IOException {
        Room capped = new Room(Long.MAX_VALUE, () -> 0, () -> 0);
        int firstObjects = small.length / 2;
        for (int seed = 0; seed < Integer.getInteger("pauseline.fuzz", 40); seed++) {
            Random random = new Random(seed);
            byte[] bytes = small.clone();
            for (int changes = 1 << random.nextInt(6); changes > 0; changes--) {
                int at = seed % 4 == 0
                        ? random.nextInt(bytes.length - 8)
                        : firstObjects + random.nextInt(bytes.length - firstObjects - 8);
                switch (random.nextInt(3)) {
                    case 0 -> bytes[at] ^= (byte) (1 << random.nextInt(8));
                    case 1 -> Arrays.fill(bytes, at, at + 4, (byte) (random.nextBoolean() ? 0xFF : 0));
                    default -> System.arraycopy(bytes, random.nextInt(bytes.length - 8), bytes, at, 8);
                }
            }
            try {
                HeapDump dump = read(bytes, capped);
                DumpAnalysis analysis = dump.analysis();
                assertThat(analysis.reachableBytes()).as("seed " + seed).isBetween(0L, analysis.totalBytes());
                assertThat(analysis.bytesByHolder().values().stream()
                                .mapToLong(Long::longValue)
                                .sum())
                        .as("seed " + seed)
                        .isEqualTo(analysis.reachableBytes());
                assertThat(analysis.holdings())
                        .allSatisfy(holding -> assertThat(holding.sentence() + holding.advice())
                                .isNotBlank());
                assertThat(dump.picture().isPresent()).isEqualTo(analysis.isWhole());
            } catch (UnusableFileException refusal) {
                assertThat(refusal).as("seed " + seed).hasMessageMatching("is (damaged near byte|cut short).*");
            } catch (RuntimeException crash) {
                throw new AssertionError("seed " + seed, crash);
            }
        }
    }

    @Test
    void mappedArraysGiveTheSameAnalysis() throws IOException {
        byte[] bytes = Files.readAllBytes(made.resolve("treeMap.hprof"));

        assertThat(read(bytes, new Room(0, () -> PLENTY, () -> PLENTY)).analysis())
                .isEqualTo(
                        read(bytes, new Room(Long.MAX_VALUE, () -> 0, () -> 0)).analysis());
    }

    @Test
    void whatDoesNotFitIsRefusedWithWhatItNeeds() {
        assertThatThrownBy(() -> read(small, new Room(0, () -> 1 << 20, () -> PLENTY)))
                .hasMessageMatching(
                        "has about [\\d,]+ objects, which need about .* MB of scratch files in .*, where 1 MB is free.*");
        assertThatThrownBy(() -> read(small, new Room(0, () -> PLENTY, () -> 1 << 20)))
                .hasMessageContaining("of memory, and this machine has 1 MB");
    }

    @Test
    void reportsProgressAndCanBeCancelled() {
        List<Double> fractions = new ArrayList<>();
        ReadListener cancelling = new ReadListener() {
            @Override
            public void progress(double fraction, Supplier<List<Timeline>> soFar) {
                fractions.add(fraction);
            }

            @Override
            public boolean isCancelled() {
                return !fractions.isEmpty();
            }
        };

        assertThatThrownBy(() -> InputReader.readWithDumps(List.of(made.resolve("treeMap.hprof")), cancelling, null))
                .isInstanceOf(CancellationException.class);
        assertThat(fractions)
                .singleElement()
                .satisfies(fraction -> assertThat(fraction).isStrictlyBetween(0.0, 1.0));
    }

    @ParameterizedTest
    @ValueSource(strings = {"uptime,level,tags", "time,uptime,level,tags"})
    void aDumpAtAnOutOfMemoryErrorNamesTheLineAndJoinsItsLog(String decorations) throws Exception {
        Dumps.make(
                folder,
                List.of("-Xmx32m", "-XX:+HeapDumpOnOutOfMemoryError", "-Xlog:gc*:file=gc.log:" + decorations),
                "outOfMemory");
        Input input = Dumps.read(folder);
        Timeline run = input.runs().get(0);

        assertThat(input.dumps()
                        .get(0)
                        .analysis()
                        .source()
                        .threw()
                        .orElseThrow()
                        .frames())
                .extracting(Frame::method)
                .endsWith(
                        Shapes.class.getName() + ".fill",
                        Shapes.class.getName() + ".plant",
                        Shapes.class.getName() + ".main");
        int firstFull = IntStream.range(0, run.pauses().size())
                .filter(row -> run.pauses().kind(row) == EventKind.FULL)
                .min()
                .orElseThrow();
        assertThat(DumpMark.allOf(run))
                .singleElement()
                .satisfies(mark -> assertThat(mark.time())
                        .isBetween(run.pauses().start(firstFull), run.span().to()));
        Incident verdict = Diagnosis.of(run).incidents().get(0);
        assertThat(verdict.title()).contains("Shapes.store, a LinkedList of");
        assertThat(verdict.remedies().get(0).advice()).contains("Shapes.store");
    }

    @Test
    void aDumpOfAnotherTimeMarksNoRun() throws Exception {
        Dumps.make(folder, List.of("-Xlog:gc*:file=gc.log:time,uptime,level,tags"), "nothing");
        Input input = Dumps.read(folder.resolve("gc.log"), made.resolve("nothing.hprof"));

        assertThat(input.dumps()).hasSize(1);
        assertThat(DumpMark.allOf(input.runs().get(0))).isEmpty();
    }
}
