package dev.pauseline.app.window.watch;

import dev.pauseline.model.findings.Severity;
import java.util.List;

/** What the desktop is to show. Its texts can come from a log, so they reach a program as data and never as script. */
public record Notification(Severity severity, String source, String text) {
    private static final String APPLE_SCRIPT = "display notification (item 2 of argv) with title (item 1 of argv)";

    /** A balloon is shown as a toast, and lasts only as long as its icon. */
    private static final String POWER_SHELL = "$ErrorActionPreference = 'Stop';"
            + " Add-Type -AssemblyName System.Windows.Forms, System.Drawing;"
            + " $icon = New-Object System.Windows.Forms.NotifyIcon;"
            + " $icon.Icon = [System.Drawing.SystemIcons]::Warning; $icon.Visible = $true;"
            + " $icon.ShowBalloonTip(15000, $env:PAUSELINE_TITLE, $env:PAUSELINE_TEXT, 'None');"
            + " Start-Sleep 15; $icon.Dispose()";

    /** It begins with a word of ours, so that no program takes it for an option. */
    String title() {
        return (severity == Severity.NOTE ? "Pauseline" : severity.label()) + ": " + source;
    }

    /** The program that comes with the desktop of the system that "os.name" names. AWT's tray would fight with JavaFX. */
    ProcessBuilder program(String system) {
        if (system.startsWith("Windows")) {
            ProcessBuilder shell =
                    new ProcessBuilder("powershell.exe", "-NoProfile", "-NonInteractive", "-Command", POWER_SHELL);
            shell.environment().put("PAUSELINE_TITLE", title());
            shell.environment().put("PAUSELINE_TEXT", text);
            return shell;
        } else if (system.startsWith("Mac")) {
            return new ProcessBuilder(
                    "osascript", "-e", "on run argv", "-e", APPLE_SCRIPT, "-e", "end run", title(), text);
        }
        // notify-send reads backslash escapes in the body, and the desktop reads markup.
        String body = text.replace("\\", "\\\\")
                .replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;");
        return new ProcessBuilder(List.of(
                "notify-send",
                "--app-name=Pauseline",
                "--icon=" + (severity == Severity.NOTE ? "dialog-information" : "dialog-warning"),
                "--urgency=" + (severity == Severity.CRITICAL ? "critical" : "normal"),
                "--",
                title(),
                body));
    }
}
