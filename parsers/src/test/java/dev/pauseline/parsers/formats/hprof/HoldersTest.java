package dev.pauseline.parsers.formats.hprof;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.pauseline.model.code.Frame;
import dev.pauseline.model.heapgraph.holders.DumpAnalysis;
import dev.pauseline.model.heapgraph.holders.DumpComparison;
import dev.pauseline.model.heapgraph.holders.HeapDump;
import dev.pauseline.model.heapgraph.holders.HeapObjects;
import dev.pauseline.model.heapgraph.holders.Holder;
import dev.pauseline.model.heapgraph.holders.Holding;
import dev.pauseline.model.heapgraph.holders.PathStep;
import dev.pauseline.model.heapgraph.holders.RetainedGroup;
import dev.pauseline.model.heapgraph.holders.Waste;
import dev.pauseline.parsers.formats.capture.SnapshotWriter;
import dev.pauseline.parsers.read.GcLines;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each shape of holder, against what the JVM freed when it was dropped. */
class HoldersTest {
    private static final String SHAPES = Shapes.class.getName();

    @TempDir
    static Path folder;

    @BeforeAll
    static void dump() throws Exception {
        Dumps.make(
                folder,
                List.of(),
                ("nothing treeMap linkedMap linkedList nestedMaps weakMap lambdas oneArray ownList ownTree bean tenants shared"
                                + " threadLocal executor timer threadField local loaders soft waste growing grown")
                        .split(" "));
    }

    private static HeapDump read(String shape) throws IOException {
        return Dumps.only(folder.resolve(shape + ".hprof"));
    }

    private static Holding firstSuspect(String shape) throws IOException {
        Holding first = read(shape).analysis().suspects().get(0);
        assertThat(first.retainedBytes())
                .isCloseTo(Long.parseLong(Files.readString(folder.resolve(shape + ".freed"))), withinPercentage(2));
        return first;
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            treeMap     | Shapes.store           | STATIC_FIELD   | a TreeMap of 20,000 Items
            linkedMap   | Shapes.store           | STATIC_FIELD   | a LinkedHashMap of 20,000 Items
            linkedList  | Shapes.store           | STATIC_FIELD   | a LinkedList of 20,000 Items
            nestedMaps  | Shapes.store           | STATIC_FIELD   | a HashMap of 20,000 Items
            weakMap     | Shapes.store           | STATIC_FIELD   | a WeakHashMap of 20,000 Items
            lambdas     | Shapes.store           | STATIC_FIELD   | a List of 20,000 Shapes$$Lambda objects
            oneArray    | Shapes.store           | STATIC_FIELD   | a long[]
            ownList     | Shapes$OwnList.head    | INSTANCE_FIELD | 20,000 Nodes
            ownTree     | Shapes.store           | STATIC_FIELD   | 20,000 Nodes
            bean        | Shapes$Service.cache   | INSTANCE_FIELD | a ConcurrentHashMap of 20,000 Items
            threadLocal | Shapes.SCRATCH         | THREAD_LOCAL   | 20,000 Items
            executor    | Shapes.store           | STATIC_FIELD   | a ThreadPoolExecutor with 20,000 Shapes$$Lambda objects
            timer       | Shapes.store           | STATIC_FIELD   | a Timer with 20,000 Reminders
            threadField | Shapes$Worker.backlog  | INSTANCE_FIELD | an ArrayList of 20,000 Items
            """)
    void namesTheHolderAndWhatItHolds(String shape, String holder, Holder.Kind kind, String contents)
            throws IOException {
        Holding first = firstSuspect(shape);

        // Either end of a list will do, and JDKs differ in the order of a dump's fields.
        assertThat(first.holder().brief().replace(".tail", ".head")).isEqualTo(holder);
        assertThat(first.holder().kind()).isEqualTo(kind);
        assertThat(first.contents()).isEqualTo(contents);
        assertThat(first.sharers()).isEmpty();
        assertThat(first.path()).hasSizeBetween(1, 5);
    }

    @Test
    void aLocalVariableComesWithItsThreadsStack() throws IOException {
        Holding first = firstSuspect("local");

        assertThat(first.holder()).isEqualTo(new Holder(SHAPES + ".importAll", Holder.Kind.LOCAL_VARIABLE));
        assertThat(first.thread().orElseThrow().frames())
                .extracting(Frame::method)
                .containsSubsequence(
                        "java.util.concurrent.locks.LockSupport.park", SHAPES + ".importAll", "java.lang.Thread.run");
        assertThat(first.threadCount()).isOne();
        assertThat(first.toString()).as("the thread's name is the secret").doesNotContain(Shapes.SECRET);
    }

    @Test
    void manyLargeElementsAreToldWithTheFieldThatMakesThemLarge() throws IOException {
        assertThat(firstSuspect("tenants").sentence())
                .startsWith("Shapes.store, a List of 40 Services, holds")
                .endsWith("Most of that is in Shapes$Service.cache.");
    }

    @Test
    void twoHoldersOfTheSameObjectsAreOneSuspect() throws IOException {
        Holding first = firstSuspect("shared");

        assertThat(Stream.concat(Stream.of(first.holder()), first.sharers().stream())
                        .map(Holder::brief))
                .containsExactlyInAnyOrder("Shapes.store", "Shapes.index");
        assertThat(first.sentence()).contains("Shapes.store", "Shapes.index");
    }

    @Test
    void copiesOfALoaderCountForWhatKeepsThemAlive() throws IOException {
        Holding first = firstSuspect("loaders");

        assertThat(first.holder().brief()).isEqualTo("Shapes.store");
        assertThat(first.leakedLoaders()).isEqualTo(3);
        assertThat(first.path())
                .extracting(PathStep::type)
                .endsWith("class " + SHAPES + "$Plugin", "java.net.URLClassLoader");
    }

    @Test
    void whatIsSoftlyHeldIsNoSuspect() throws IOException {
        DumpAnalysis dump = read("soft").analysis();

        assertThat(dump.suspects()).isEmpty();
        assertThat(dump.holdings().get(0).holder()).isEqualTo(new Holder(SHAPES + ".store", Holder.Kind.SOFT_FIELD));
    }

    @Test
    void anIdleJvmHasNoSuspectAndNoWaste() throws IOException {
        DumpAnalysis dump = read("nothing").analysis();

        assertThat(dump.suspects()).isEmpty();
        assertThat(dump.waste()).isEmpty();
        assertThat(dump.isMuchUnreachable()).isFalse();
    }

    @Test
    void wasteIsToldByTheFieldThatHasIt() throws IOException {
        // A String takes 24 bytes and its 21 characters 40. An unused slot takes 4.
        assertThat(read("waste").analysis().waste())
                .extracting(Waste::kind, waste -> waste.holder().brief(), Waste::bytes)
                .satisfiesExactly(
                        sparse -> assertThat(sparse)
                                .isEqualTo(tuple(
                                        Waste.Kind.SPARSE_COLLECTIONS, "Shapes$Order.notes", Shapes.COUNT * 64L * 4)),
                        // The constant that they were copied from may be the one that is counted as the original.
                        copies -> assertThat(copies)
                                .isIn(
                                        tuple(
                                                Waste.Kind.DUPLICATE_STRINGS,
                                                "Shapes$Order.currency",
                                                Shapes.COUNT * 64L),
                                        tuple(
                                                Waste.Kind.DUPLICATE_STRINGS,
                                                "Shapes$Order.currency",
                                                (Shapes.COUNT - 1) * 64L)));
    }

    @Test
    void twoDumpsNameWhatGrewRatherThanWhatIsLargest() throws IOException {
        List<HeapDump> both = Dumps.read(folder.resolve("grown.hprof"), folder.resolve("growing.hprof"))
                .dumps();
        DumpComparison later = DumpComparison.of(both).get(1);

        assertThat(later.dump().suspects().get(0).holder().brief()).isEqualTo("Shapes.index");
        assertThat(later.culprit().orElseThrow().holder().brief()).isEqualTo("Shapes.store");
        // An Item takes 32 bytes, its payload 296, its owner 24 and 32, and its slot 4.
        assertThat(later.growth().get(0).bytes()).isCloseTo(Shapes.COUNT * 3 / 4 * 388L, withinPercentage(1));
    }

    @Test
    void anyObjectHasItsPathAndWhatItKeepsAlive() throws IOException {
        HeapObjects objects = read("bean").objects().orElseThrow();
        HeapObjects.Items items = objects.instancesOf(SHAPES + "$Item");
        int item = items.largest().get(0).object();

        assertThat(items.count()).isEqualTo(Shapes.COUNT);
        assertThat(objects.pathTo(item))
                .extracting(PathStep::way)
                .containsExactly(
                        "static " + SHAPES + ".store",
                        "an element",
                        SHAPES + "$Bean.target",
                        SHAPES + "$Service.cache",
                        "an element");
        assertThat(objects.keptAliveBy(item).largest())
                .extracting(HeapObjects.Item::type, HeapObjects.Item::retainedBytes)
                .containsExactly(tuple("byte[]", 296L), tuple("java.lang.String", 56L));
    }

    @Test
    void thePictureFoldsChainsAndTheInsidesOfCollections() throws IOException {
        assertThat(widestBoxes("linkedList")).containsSequence("Shapes.store: LinkedList", "20,000 × Shapes$Item");
        assertThat(widestBoxes("ownList")).containsSequence("Shapes.store: Shapes$OwnList", "19,998 × Shapes$Node");
    }

    private static List<String> widestBoxes(String shape) throws IOException {
        return Stream.iterate(
                        read(shape).picture().orElseThrow(),
                        box -> !box.children().isEmpty(),
                        box -> box.children().get(0))
                .map(RetainedGroup::briefLabel)
                .toList();
    }

    @Test
    void aSnapshotHasTheAnalysisAndNoSecret(@TempDir Path other) throws IOException {
        HeapDump dump = read("local");
        ByteArrayOutputStream stored = new ByteArrayOutputStream();
        SnapshotWriter.write(List.of(), List.of(dump), GcLines::of, stored);
        HeapDump back = Dumps.only(Files.write(other.resolve("dump.snapshot"), stored.toByteArray()));

        assertThat(Files.readString(folder.resolve("local.hprof"), StandardCharsets.ISO_8859_1))
                .contains(Shapes.SECRET);
        assertThat(stored.toString(StandardCharsets.UTF_8)).doesNotContain(Shapes.SECRET);
        assertThat(back.analysis())
                .usingRecursiveComparison()
                .ignoringFieldsMatchingRegexes(".*\\.object")
                .isEqualTo(dump.analysis());
        assertThat(back.picture().orElseThrow().children())
                .extracting(RetainedGroup::label)
                .isEqualTo(dump.picture().orElseThrow().children().stream()
                        .map(RetainedGroup::label)
                        .toList());
    }
}
