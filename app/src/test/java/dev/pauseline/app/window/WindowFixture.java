package dev.pauseline.app.window;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pauseline.app.investigation.HandOver;
import dev.pauseline.app.investigation.InvestigationFile;
import dev.pauseline.app.window.background.Background;
import dev.pauseline.app.window.chart.RunView;
import dev.pauseline.app.window.export.Saving;
import dev.pauseline.app.window.settings.Settings;
import dev.pauseline.app.window.settings.SettingsFile;
import dev.pauseline.app.window.tabs.WorkTab;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.zip.GZIPInputStream;
import javafx.application.Platform;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.Labeled;
import javafx.scene.input.Clipboard;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCodeCombination;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.MouseButton;
import javafx.stage.Stage;
import javafx.stage.Window;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.testfx.api.FxRobot;
import org.testfx.api.FxToolkit;
import org.testfx.util.WaitForAsyncUtils;

/** Opens the real window with settings of its own. Tests wait for outcomes, never for a length of time. */
abstract class WindowFixture {
    static final Path LOGS = Path.of("../parsers/src/test/resources/logs");

    /** 35 pauses. The longest is GC(4), of 11.878 ms, from 0.121 s on. */
    static final Path G1_LOG = LOGS.resolve("jdk17-g1-remset.log.gz");

    private static final long PATIENCE_SECONDS = 60;

    final FxRobot robot = new FxRobot();
    private final List<Throwable> failures = new CopyOnWriteArrayList<>();

    @TempDir
    Path folder;

    MainWindow window;

    @BeforeAll
    static void startToolkit() throws Exception {
        FxToolkit.registerPrimaryStage();
        Platform.setImplicitExit(false);
    }

    @BeforeEach
    void openWindow() {
        window = onFx(() -> {
            Thread.currentThread().setUncaughtExceptionHandler((thread, failure) -> failures.add(failure));
            Settings settings = settings();
            if (settings.windowSize().isEmpty()) {
                settings.setWindowSize(new Settings.WindowSize(1280, 720, false));
            }
            MainWindow opened = new MainWindow(new Stage(), settings);
            opened.stage().show();
            opened.stage().requestFocus();
            return opened;
        });
    }

    @AfterEach
    void closeWindow() {
        run(() -> List.copyOf(Window.getWindows()).forEach(Window::hide));
        Background.awaitCleanUps();
        assertThat(failures).isEmpty();
    }

    /** As the next launch would find them. */
    Settings settings() {
        return new Settings(new SettingsFile(folder.resolve("settings.properties")));
    }

    /** Returns when the files are read. */
    void open(Path... paths) {
        run(() -> window.open(List.of(paths)));
        awaitRead();
    }

    void awaitRead() {
        await(
                "the end of the read",
                () -> window.currentTab().flatMap(WorkTab::exporterProperty).getValue() != null
                        && find("#cancel-reading").isEmpty());
    }

    /** Returns when the investigation is written. */
    Path save(String name, HandOver.Choice choice) throws IOException {
        Path file = folder.resolve(name + InvestigationFile.SUFFIX);
        if (Files.exists(file)) {
            Files.setLastModifiedTime(file, FileTime.fromMillis(0));
        }
        run(() -> window.workspace().handingOver().save(new Saving(window.stage(), file), choice));
        await("the file", () -> file.toFile().lastModified() > 0);
        return file;
    }

    /** The old window is not closed first, as if it were killed. */
    void launch(String settingsFolder) {
        window = onFx(() -> {
            MainWindow next = new MainWindow(
                    new Stage(),
                    new Settings(new SettingsFile(folder.resolve(settingsFolder).resolve("settings.properties"))));
            next.recover(() -> {});
            next.stage().show();
            return next;
        });
    }

    void reopen() {
        click("#reopen");
    }

    void quit() {
        run(() -> window.stage().hide());
        Background.awaitCleanUps();
    }

    /** For the FX thread. */
    RunView view() {
        return window.currentRun().getValue().view();
    }

    static List<String> linesOf(Path gzipped) {
        try (InputStream in = new GZIPInputStream(Files.newInputStream(gzipped))) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8).lines().toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static <T> T onFx(Supplier<T> work) {
        return CompletableFuture.supplyAsync(work, Platform::runLater)
                .orTimeout(PATIENCE_SECONDS, TimeUnit.SECONDS)
                .join();
    }

    static void run(Runnable work) {
        onFx(() -> {
            work.run();
            return true;
        });
    }

    /** The condition is checked on the FX thread. */
    static void await(String what, Supplier<Boolean> condition) {
        long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(PATIENCE_SECONDS);
        while (!onFx(condition)) {
            assertThat(deadline - System.nanoTime())
                    .as("time left to wait for " + what)
                    .isPositive();
            WaitForAsyncUtils.sleep(20, TimeUnit.MILLISECONDS);
        }
    }

    /** A node that can be seen. The query is a CSS selector, a piece of its text, or the two with a space between. */
    Optional<Node> find(String query) {
        for (Window shown : Window.getWindows()) {
            shown.getScene().getRoot().applyCss();
            shown.getScene().getRoot().layout();
        }
        String selector = query.replaceFirst("^((?:[#.]\\S+ ?)*).*", "$1");
        String text = query.substring(selector.length());
        Predicate<Node> withText = node -> text.isEmpty()
                || (node instanceof Labeled labeled
                        && Objects.toString(labeled.getText(), "").contains(text));
        return Window.getWindows().stream()
                .flatMap(shown ->
                        shown.getScene().getRoot().lookupAll(text.isEmpty() ? selector : selector + "*").stream())
                .filter(withText)
                .filter(WindowFixture::canBeSeen)
                .findFirst();
    }

    private static boolean canBeSeen(Node node) {
        return node.isVisible() && (node.getParent() == null || canBeSeen(node.getParent()));
    }

    Node awaitNode(String query) {
        await(query, () -> find(query).isPresent());
        return onFx(() -> find(query).orElseThrow());
    }

    void awaitText(String query, String text) {
        await(
                query + " to read " + text,
                () -> find(query)
                        .filter(node -> text.equals(((Labeled) node).getText()))
                        .isPresent());
    }

    Bounds boundsOf(String query) {
        Node node = awaitNode(query);
        return onFx(() -> node.localToScene(node.getLayoutBounds()));
    }

    /** The point of the screen at these shares of a node's width and height. */
    Point2D pointIn(String query, double x, double y) {
        Node node = awaitNode(query);
        Bounds bounds = onFx(() -> node.localToScreen(node.getLayoutBounds()));
        return new Point2D(bounds.getMinX() + x * bounds.getWidth(), bounds.getMinY() + y * bounds.getHeight());
    }

    void click(String query) {
        clickAt(pointIn(query, 0.5, 0.5));
    }

    void clickAt(Point2D point) {
        jumpTo(point);
        robot.clickOn(MouseButton.PRIMARY);
    }

    /** The robot moves a pixel at a time, which is slow. It starts from wherever the pointer is. */
    void jumpTo(Point2D point) {
        robot.robotContext().getBaseRobot().moveMouse(point);
        WaitForAsyncUtils.waitForFxEvents();
    }

    void type(String query, String text) {
        click(query);
        robot.targetWindow(awaitNode(query)).write(text, 0);
    }

    void shortcut(KeyCode key) {
        robot.push(new KeyCodeCombination(key, KeyCombination.SHORTCUT_DOWN));
    }

    String clipboard() {
        return onFx(() -> Objects.toString(Clipboard.getSystemClipboard().getString(), ""));
    }
}
