package dev.pauseline.app.json;

import dev.pauseline.app.report.RunPart;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.compare.Comparison;
import dev.pauseline.model.compare.Conclusion;
import dev.pauseline.model.compare.Difference;
import dev.pauseline.model.compare.SettingDifference;
import dev.pauseline.model.findings.Finding;
import java.io.IOException;
import java.io.Writer;
import java.util.List;
import java.util.Optional;

/** A comparison as JSON. Its field names are a promise to scripts: add to them, never change one. */
public final class ComparisonJson {
    private ComparisonJson() {}

    public static void write(RunPart base, RunPart other, Comparison comparison, Writer out) throws IOException {
        Json json = new Json(out);
        json.object("base");
        SummaryJson.identity(json, base);
        json.end();
        json.object("other");
        SummaryJson.identity(json, other);
        json.end();
        differences(json, "figures", comparison.figures());
        if (!comparison.remsets().isEmpty()) {
            differences(json, "remsets", comparison.remsets());
        }
        percentiles(json, comparison.percentiles());
        differences(json, "phases", comparison.phases());
        json.flag("flagsCompared", comparison.flagsCompared());
        settings(json, comparison.settings());
        json.array("findings");
        for (Comparison.FindingChange change : comparison.findings()) {
            json.element();
            json.text("id", change.trouble().id());
            json.text("status", Json.name(change.status()));
            finding(json, "base", base.timeline(), change.base());
            finding(json, "other", other.timeline(), change.other());
            json.end();
        }
        json.end();
        Conclusion conclusion = comparison.conclusion();
        json.object("verdict");
        json.text("outcome", Json.name(conclusion.outcome()));
        json.text("sentence", conclusion.sentence());
        json.end();
        json.finish();
    }

    private static void differences(Json json, String name, List<Difference> differences) throws IOException {
        json.object(name);
        for (Difference difference : differences) {
            json.object(difference.id());
            json.quantity("base", difference.base(), difference.quantity());
            json.quantity("other", difference.other(), difference.quantity());
            json.unit(difference.quantity());
            json.number("changePercent", difference.changePercent());
            json.text("outcome", Json.name(difference.outcome()));
            json.text("notJudged", difference.whyNotJudged());
            if (difference.withinNoise()) {
                json.flag("withinNoise", true);
            }
            json.end();
        }
        json.end();
    }

    private static void percentiles(Json json, List<Comparison.Percentile> percentiles) throws IOException {
        json.array("percentiles");
        for (Comparison.Percentile percentile : percentiles) {
            json.element();
            json.number("percent", percentile.percent());
            json.millis("baseMs", percentile.baseSeconds());
            json.millis("otherMs", percentile.otherSeconds());
            json.end();
        }
        json.end();
    }

    private static void settings(Json json, List<SettingDifference> settings) throws IOException {
        json.array("settings");
        for (SettingDifference setting : settings) {
            json.element();
            json.text("name", setting.name());
            json.text("base", setting.base().orElse(""));
            json.text("other", setting.other().orElse(""));
            json.end();
        }
        json.end();
    }

    private static void finding(Json json, String name, Timeline timeline, Optional<Finding> finding)
            throws IOException {
        if (finding.isPresent()) {
            json.object(name);
            FindingsJson.fields(json, timeline, finding.get());
            json.end();
        }
    }
}
