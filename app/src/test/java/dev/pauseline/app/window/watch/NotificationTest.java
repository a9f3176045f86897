package dev.pauseline.app.window.watch;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pauseline.model.findings.Severity;
import org.junit.jupiter.api.Test;

class NotificationTest {
    private static final String TEXT = "Cache.<init> & \"it's\" $(name) C:\\new";

    private final Notification notification = new Notification(Severity.CRITICAL, "-gc.log", TEXT);

    @Test
    void onLinuxTextIsNeitherAnOptionNorMarkup() {
        assertThat(notification.program("Linux").command())
                .startsWith("notify-send")
                .endsWith("--", "Critical: -gc.log", "Cache.&lt;init&gt; &amp; \"it's\" $(name) C:\\\\new");
    }

    @Test
    void onMacOsTextIsAnArgumentOfTheScript() {
        assertThat(notification.program("Mac OS X").command()).endsWith("end run", "Critical: -gc.log", TEXT);
    }

    @Test
    void onWindowsTextIsNotOnTheCommandLine() {
        ProcessBuilder program = notification.program("Windows 11");

        assertThat(String.join(" ", program.command())).doesNotContain("gc.log", "Cache", "\"");
        assertThat(program.environment()).containsEntry("PAUSELINE_TEXT", TEXT);
    }
}
