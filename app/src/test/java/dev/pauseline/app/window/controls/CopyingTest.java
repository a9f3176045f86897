package dev.pauseline.app.window.controls;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class CopyingTest {
    @Test
    void textFromALogCannotSplitACellOrBecomeAFormula() {
        assertThat(Copying.tabSeparated(List.of("a\tb\nc", "=1+1", "@SUM(A1)", "-2+cmd|x")))
                .isEqualTo("a b c\t'=1+1\t'@SUM(A1)\t'-2+cmd|x");
    }

    @Test
    void signedFiguresAndJvmFlagsStayAsTheyAre() {
        List<String> cells = List.of("+12%", "-0.4 points", "-XX:+UseG1GC", "-Xlog:gc*:file=gc.log", "-Dkey=***");
        assertThat(Copying.tabSeparated(cells)).isEqualTo(String.join("\t", cells));
    }
}
