package dev.pauseline.app.chart.paint;

import dev.pauseline.app.chart.Colors;
import dev.pauseline.app.chart.Viewpoint;
import dev.pauseline.model.TimeRange;
import dev.pauseline.model.diagnosis.Diagnosis;
import dev.pauseline.model.diagnosis.incidents.Incident;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.Area;
import java.awt.geom.Rectangle2D;
import java.util.List;

/** Tints the time of each incident behind a lane's marks, in the colour of its severity. */
final class IncidentShading {
    private static final int TINT_ALPHA = 30;
    private static final double MOST_TINTED = 0.85;

    private static final double LEAST_WIDTH = 7;

    private IncidentShading() {}

    static void paint(Graphics2D g2, PlotArea area, Viewpoint viewpoint) {
        List<Incident> incidents =
                viewpoint.diagnosis().map(Diagnosis::incidents).orElse(List.of());
        Area tinted = new Area();
        for (Incident incident : incidents) {
            if (!incident.range().isNear(viewpoint.range(), 0)) {
                continue;
            }
            TimeRange shown = incident.range().clippedTo(viewpoint.range());
            double width = Math.max(LEAST_WIDTH, area.x(shown.to()) - area.x(shown.from()));
            double left = Math.rint(area.x(shown.middle()) - width / 2);
            // Where incidents overlap, the worse one alone shows.
            Area own = new Area(new Rectangle2D.Double(left, area.top(), Math.rint(width), area.height()));
            own.subtract(tinted);
            tinted.add(own);
            Color color = Colors.of(incident.severity()).color(viewpoint.theme());
            g2.setColor(Glyph.translucent(color, TINT_ALPHA));
            // A tint over all that is in view would set nothing apart.
            if (width < MOST_TINTED * area.width()) {
                g2.fill(own);
            }
        }
    }
}
