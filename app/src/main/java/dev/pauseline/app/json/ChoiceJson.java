package dev.pauseline.app.json;

import dev.pauseline.app.report.RunPart;
import dev.pauseline.model.compare.Choice;
import dev.pauseline.model.compare.ComparedRun;
import dev.pauseline.model.compare.Comparison;
import dev.pauseline.model.compare.Contender;
import dev.pauseline.model.compare.Figure;
import java.io.IOException;
import java.io.Writer;
import java.util.List;

/** A choice among three or more runs as JSON. Its field names are a promise to scripts: add to them, never change one. */
public final class ChoiceJson {
    private ChoiceJson() {}

    /** The parts are in the order of the contenders. */
    public static void write(List<RunPart> parts, Choice choice, Writer out) throws IOException {
        Json json = new Json(out);
        json.array("runs");
        for (int i = 0; i < parts.size(); i++) {
            json.element();
            SummaryJson.identity(json, parts.get(i));
            contender(json, choice.contenders().get(i));
            json.end();
        }
        json.end();
        json.object("choice");
        json.millis("goalMs", choice.goalSeconds());
        json.text("outcome", Json.name(choice.outcome()));
        if (choice.pick().isPresent()) {
            json.whole("index", choice.contenders().indexOf(choice.pick().get()));
            json.text("name", choice.pick().get().name());
        }
        json.text("sentence", choice.verdict());
        json.text("price", choice.price());
        json.end();
        json.finish();
    }

    private static void contender(Json json, Contender contender) throws IOException {
        ComparedRun run = contender.run();
        json.text("name", contender.name());
        json.text("standing", Json.name(contender.standing()));
        json.text("health", run.diagnosis().health().id());
        json.flag("gcCpuComplete", run.hasAllGcCpu());
        json.whole("peakResidentBytes", run.peakResidentBytes());
        json.object("figures");
        for (Figure figure : Figure.values()) {
            double value = run.value(figure);
            if (!Double.isNaN(value)) {
                json.object(figure.id());
                json.quantity("value", value, figure.quantity());
                json.unit(figure.quantity());
                json.end();
            }
        }
        json.end();
        json.array("percentiles");
        for (double percent : Comparison.PERCENTS) {
            json.element();
            json.number("percent", percent);
            json.millis("ms", run.settled().figures().percentileSeconds(percent));
            json.end();
        }
        json.end();
    }
}
