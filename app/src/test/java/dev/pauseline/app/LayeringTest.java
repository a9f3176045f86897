package dev.pauseline.app;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaAccess;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.Timer;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.ForkJoinTask;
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
                        "java.nio",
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

    /** The exceptions are commands and an exit hook, which have no FX thread to hand an outcome to. */
    @Test
    void onlyOnePackageOfTheAppStartsWorkOnOtherThreads() {
        DescribedPredicate<JavaAccess<?>> startsWork =
                DescribedPredicate.describe("start work on another thread", call -> {
                    JavaClass owner = call.getTargetOwner();
                    return (owner.isAssignableTo(Thread.class)
                                    && call.getName().matches("<init>|start.*|of(Virtual|Platform)"))
                            || owner.isAssignableTo(Executor.class)
                            || owner.isAssignableTo(ForkJoinTask.class)
                            || owner.isEquivalentTo(Executors.class)
                            || owner.isEquivalentTo(Timer.class)
                            || owner.getPackageName().equals("javafx.concurrent")
                            || (owner.getPackageName().startsWith("java.util")
                                    && call.getName().matches(".*Async|parallel.*"));
                });
        noClasses()
                .that()
                .resideInAPackage("dev.pauseline.app..")
                .and()
                .resideOutsideOfPackage("dev.pauseline.app.window.background")
                .and()
                .haveNameNotMatching(".*\\.(json\\.SummaryJson|cli\\.RecordCommand|export\\.Drafts)")
                .should()
                .accessTargetWhere(startsWork)
                .check(PAUSELINE);
    }

    @Test
    void theFilesKnowNoWrapperAndNoReader() {
        noClasses()
                .that()
                .resideInAPackage("dev.pauseline.parsers.files")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("dev.pauseline.parsers.wrappers", "dev.pauseline.parsers.read")
                .check(PAUSELINE);
    }

    @Test
    void theAppReadsFilesThroughOneEntry() {
        noClasses()
                .that()
                .resideInAPackage("dev.pauseline.app..")
                .and()
                .resideOutsideOfPackage("dev.pauseline.app.input")
                .should()
                .dependOnClassesThat()
                .haveNameMatching(".*\\.(GcLogs|InputException|InputReader)")
                .check(PAUSELINE);
    }
}
