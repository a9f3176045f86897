package dev.pauseline.app.json;

import dev.pauseline.model.TimeRange;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.code.Frame;
import dev.pauseline.model.code.OwnCode;
import dev.pauseline.model.profile.Attribution;
import dev.pauseline.model.profile.Leaks;
import dev.pauseline.model.profile.Profile;
import dev.pauseline.model.profile.Site;
import java.io.IOException;
import java.util.List;

/** Which code allocated, leaked and called System.gc(), as JSON. */
final class CodeJson {
    private static final int MOST_SITES = 25;

    private CodeJson() {}

    static void write(Json json, Timeline timeline, TimeRange range) throws IOException {
        if (timeline.code().isEmpty()) {
            return;
        }
        OwnCode own = Attribution.of(timeline).ownCode();
        json.object("code");
        json.object("ownCode");
        json.texts("packages", own.packages());
        json.text(
                "basis",
                switch (own.basis()) {
                    case GIVEN -> "given";
                    case MAIN_CLASS -> "mainClass";
                    case STACKS -> "stacks";
                });
        json.end();
        allocation(json, Profile.allocations(timeline, range));
        leaks(json, Leaks.of(timeline, range));
        counted(json, "humongous", Profile.humongous(timeline, range));
        counted(json, "systemGc", Profile.systemGcs(timeline, range));
        unfreed(json, Profile.unfreedBlocks(timeline, range));
        json.end();
    }

    private static void allocation(Json json, Profile profile) throws IOException {
        if (!profile.isEmpty()) {
            json.whole("samples", profile.count());
            json.flag("tooFewSamples", profile.hasTooFewSamples());
            json.array("allocation");
            for (Site site : first(profile.sitesWhereTaken())) {
                begin(json, site);
                json.number("percent", site.percent());
                json.whole("bytes", site.bytes());
                json.end();
            }
            json.end();
        }
    }

    private static void leaks(Json json, Leaks leaks) throws IOException {
        if (!leaks.suspects().isEmpty()) {
            json.array("leaks");
            for (Leaks.Suspect suspect : leaks.suspects()) {
                begin(json, suspect.site());
                json.whole("count", suspect.site().count());
                json.seconds("oldestSeconds", suspect.oldestSeconds());
                if (!suspect.path().isEmpty()) {
                    json.texts("heldBy", suspect.path());
                }
                json.end();
            }
            json.end();
        }
    }

    private static void unfreed(Json json, Profile profile) throws IOException {
        if (profile.hasStacks()) {
            json.array("malloc");
            for (Site site : first(profile.sitesWhereTaken())) {
                begin(json, site);
                json.whole("count", site.count());
                json.whole("bytes", site.bytes());
                json.end();
            }
            json.end();
        }
    }

    private static void counted(Json json, String name, Profile profile) throws IOException {
        if (profile.hasStacks()) {
            json.array(name);
            for (Site site : first(Profile.byCount(profile.sitesWhereTaken()))) {
                begin(json, site);
                json.whole("count", site.count());
                json.end();
            }
            json.end();
        }
    }

    /** Opens an element of a list of sites. */
    static void begin(Json json, Site site) throws IOException {
        json.element();
        frame(json, site.frame());
        if (!site.method().equals(site.frame().method())) {
            json.object("own");
            frame(json, site.line().frame());
            if (site.line().library().isPresent()) {
                json.text("through", site.line().library().get());
            }
            json.end();
        }
    }

    private static void frame(Json json, Frame frame) throws IOException {
        json.text("method", frame.method());
        if (frame.line() > 0) {
            json.whole("line", frame.line());
        }
    }

    private static List<Site> first(List<Site> sites) {
        return sites.subList(0, Math.min(sites.size(), MOST_SITES));
    }
}
