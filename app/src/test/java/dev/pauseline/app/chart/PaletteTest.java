package dev.pauseline.app.chart;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pauseline.model.profile.SiteRanking;
import dev.pauseline.model.stats.PhaseCategory;
import java.awt.Color;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Colours that share a chart stay apart for every reader. Distances are in Oklab times 100, where 2 can just be seen. */
class PaletteTest {
    private static final double APART = 7;

    /** The matrices are those of Machado, Oliveira and Fernandes (2009), at full severity, on linear RGB. */
    @SuppressWarnings("ImmutableEnumChecker") // Nothing writes to the array.
    enum Vision {
        NORMAL(1, 0, 0, 0, 1, 0, 0, 0, 1),
        PROTANOPIA(0.152286, 1.052583, -0.204868, 0.114503, 0.786281, 0.099216, -0.003882, -0.048116, 1.051998),
        DEUTERANOPIA(0.367322, 0.860646, -0.227968, 0.280085, 0.672501, 0.047413, -0.011820, 0.042940, 0.968881),
        TRITANOPIA(1.255528, -0.076749, -0.178779, -0.078411, 0.930809, 0.147602, 0.004733, 0.691367, 0.303900);

        private final double[] matrix;

        Vision(double... matrix) {
            this.matrix = matrix;
        }
    }

    private static final double[] TO_CONES = {
        0.4122214708,
        0.5363325363,
        0.0514459929,
        0.2119034982,
        0.6806995451,
        0.1073969566,
        0.0883024619,
        0.2817188376,
        0.6299787005
    };
    private static final double[] TO_OKLAB = {
        0.2104542553,
        0.7936177850,
        -0.0040720468,
        1.9779984951,
        -2.4285922050,
        0.4505937099,
        0.0259040371,
        0.7827717662,
        -0.8086757660
    };

    @ParameterizedTest
    @EnumSource
    void anyTwoPhasesDiffer(Vision vision) {
        assertApart(
                vision, Stream.concat(Colors.PHASES.stream(), Stream.of(Colors.of(PhaseCategory.EVACUATION_FAILURE))));
    }

    @ParameterizedTest
    @EnumSource
    void anyTwoPhasesOfAFullCollectionDiffer(Vision vision) {
        assertApart(vision, PhaseColors.REDS.stream());
    }

    @ParameterizedTest
    @EnumSource
    void anyTwoSitesDiffer(Vision vision) {
        assertApart(vision, IntStream.range(0, SiteRanking.SIZE).mapToObj(Colors::ofSite));
    }

    @Test
    void theMeasureShowsWhatColourBlindnessHides() {
        Color red = new Color(0xc0504d);
        Color green = new Color(0x5f8f4a);

        assertThat(distance(red, green, Vision.NORMAL)).isGreaterThan(2 * APART);
        assertThat(distance(red, green, Vision.DEUTERANOPIA)).isLessThan(APART);
    }

    /** From each other, from the grey of Other, and from the background. */
    private static void assertApart(Vision vision, Stream<Hue> group) {
        List<Hue> hues = Stream.concat(group, Stream.of(Hue.GREY)).toList();
        SoftAssertions all = new SoftAssertions();
        for (Theme theme : Theme.values()) {
            for (int i = 0; i < hues.size(); i++) {
                Color color = hues.get(i).color(theme);
                all.assertThat(distance(color, theme.background(), vision))
                        .as("%s on %s", hues.get(i), theme)
                        .isGreaterThan(APART);
                for (Hue other : hues.subList(0, i)) {
                    all.assertThat(distance(color, other.color(theme), vision))
                            .as("%s and %s on %s", hues.get(i), other, theme)
                            .isGreaterThan(APART);
                }
            }
        }
        all.assertAll();
    }

    /** On Oklab's wheel, in the theme where they are closer. */
    static double degreesBetween(Hue one, Hue other) {
        return Stream.of(Theme.values())
                .mapToDouble(theme -> {
                    double[] a = oklab(one.color(theme), Vision.NORMAL);
                    double[] b = oklab(other.color(theme), Vision.NORMAL);
                    return Math.abs(
                            Math.IEEEremainder(Math.toDegrees(Math.atan2(a[2], a[1]) - Math.atan2(b[2], b[1])), 360));
                })
                .min()
                .orElseThrow();
    }

    private static double distance(Color one, Color other, Vision vision) {
        double[] a = oklab(one, vision);
        double[] b = oklab(other, vision);
        return 100 * Math.hypot(a[0] - b[0], Math.hypot(a[1] - b[1], a[2] - b[2]));
    }

    private static double[] oklab(Color color, Vision vision) {
        DoubleStream linear = IntStream.of(color.getRed(), color.getGreen(), color.getBlue())
                .mapToDouble(value -> value / 255.0)
                .map(value -> value <= 0.04045 ? value / 12.92 : Math.pow((value + 0.055) / 1.055, 2.4));
        DoubleStream seen = times(vision.matrix, linear).map(value -> Math.max(0, Math.min(1, value)));
        return times(TO_OKLAB, times(TO_CONES, seen).map(Math::cbrt)).toArray();
    }

    private static DoubleStream times(double[] matrix, DoubleStream vector) {
        double[] v = vector.toArray();
        return IntStream.of(0, 3, 6)
                .mapToDouble(at -> matrix[at] * v[0] + matrix[at + 1] * v[1] + matrix[at + 2] * v[2]);
    }
}
