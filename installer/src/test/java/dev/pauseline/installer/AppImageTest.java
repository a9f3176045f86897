package dev.pauseline.installer;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pauseline.app.Training;
import dev.pauseline.parsers.GcLogs;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.lang.module.Configuration;
import java.lang.module.ModuleFinder;
import java.lang.module.ResolvedModule;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.List;
import java.util.spi.ToolProvider;
import org.junit.jupiter.api.Test;

class AppImageTest {
    @Test
    void theRuntimeHasEachModuleThatOurCodeUses() throws URISyntaxException {
        List<String> roots = AppImage.MODULES.stream()
                .filter(name -> !name.startsWith("javafx."))
                .toList();
        List<String> linked =
                Configuration.empty().resolve(ModuleFinder.ofSystem(), ModuleFinder.of(), roots).modules().stream()
                        .map(ResolvedModule::name)
                        .toList();

        for (Class<?> part : List.of(Training.class, GcLogs.class)) {
            StringWriter text = new StringWriter();
            PrintWriter out = new PrintWriter(text, true);
            Path classes = Path.of(
                    part.getProtectionDomain().getCodeSource().getLocation().toURI());
            String[] arguments = {"--print-module-deps", "--ignore-missing-deps", "--no-recursive", classes.toString()};

            ToolProvider.findFirst("jdeps").orElseThrow().run(out, out, arguments);

            assertThat(text.toString().strip().split(",", -1)).isSubsetOf(linked);
        }
    }
}
