package dev.pauseline.app.json;

import dev.pauseline.app.report.FleetText;
import dev.pauseline.app.report.RunPart;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.findings.Severity;
import dev.pauseline.model.fleet.Fleet;
import dev.pauseline.model.fleet.Member;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;

/** The members of a fleet, worst first. */
final class FleetJson {
    private FleetJson() {}

    static void write(Json json, Fleet fleet, List<RunPart> parts) throws IOException {
        Map<Timeline, Integer> numbers = parts.stream().collect(Collectors.toMap(RunPart::timeline, RunPart::number));
        json.array("fleet");
        for (Member member : fleet.members()) {
            json.element();
            json.whole(
                    "run", Objects.requireNonNull(numbers.get(member.worstRun().timeline())));
            json.text("source", member.name());
            json.text("severity", member.severity().map(Severity::id).orElse(FleetText.isJudged(member) ? "none" : ""));
            json.flag("outlier", fleet.outlierReason(member).isPresent());
            json.text("reason", fleet.outlierReason(member).orElse(""));
            json.text("verdict", FleetText.verdict(member));
            json.whole("runCount", member.runs().size());
            json.flag("crashLoop", member.crashLoop().isPresent());
            json.end();
        }
        json.end();
        json.text("fleetVerdict", FleetText.verdict(fleet));
    }
}
