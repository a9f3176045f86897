package dev.pauseline.app;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import org.junit.jupiter.api.Test;

class LayeringTest {
    private static final JavaClasses PAUSELINE = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .importPackages("dev.pauseline");

    @Test
    void theModelIsPlainJava() {
        classes()
                .that()
                .resideInAPackage("dev.pauseline.model..")
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage(
                        "dev.pauseline.model..",
                        "java.lang..",
                        "java.util..",
                        "java.time..",
                        "java.math",
                        "java.io",
                        "org.jspecify..",
                        "")
                .check(PAUSELINE);
    }

    @Test
    void theParsersKnowNoUserInterface() {
        noClasses()
                .that()
                .resideInAPackage("dev.pauseline.parsers..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("dev.pauseline.app..", "javafx..", "java.awt..", "picocli..")
                .check(PAUSELINE);
    }

    @Test
    void onlyTheWindowUsesJavaFx() {
        noClasses()
                .that()
                .resideOutsideOfPackage("dev.pauseline.app.window..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("javafx..", "org.jfree.chart.fx..", "org.controlsfx..")
                .check(PAUSELINE);
    }

    @Test
    void chartsAndExportsKnowNeitherReadersNorFrontEnds() {
        noClasses()
                .that()
                .resideInAnyPackage("dev.pauseline.app.chart..", "dev.pauseline.app.export..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("dev.pauseline.parsers..", "dev.pauseline.app.window..", "dev.pauseline.app.cli..")
                .check(PAUSELINE);
    }

    @Test
    void noPackageDependsOnItselfThroughOthers() {
        slices().matching("dev.pauseline.(**)").should().beFreeOfCycles().check(PAUSELINE);
    }

    @Test
    void theContractsAndTheFilesKnowNoFormat() {
        noClasses()
                .that()
                .resideInAnyPackage(
                        "dev.pauseline.parsers.spi", "dev.pauseline.parsers.files", "dev.pauseline.parsers.lines")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("dev.pauseline.parsers.formats..")
                .check(PAUSELINE);
    }
}
