package dev.pauseline.parsers.formats.hotspot;

import dev.pauseline.model.build.EventDraft;
import dev.pauseline.model.series.PromotionField;
import dev.pauseline.parsers.spi.Line;
import dev.pauseline.parsers.spi.Token;

/** What Parallel's adaptive sizing, and the promotion test of Serial and CMS, say of the bytes promoted. */
public final class PromotionFigures {
    private static final Token UPDATE = Token.of("AdaptiveSizePolicy::update_averages:");
    private static final Token UPDATE_TO_JDK_7 =
            Token.of("AdaptiveSizePolicy::compute_survivor_space_size_and_thresh:");
    private static final Token SURVIVED = Token.of(" survived: ");
    private static final Token PROMOTED = Token.of(" promoted: ");
    private static final Token OVERFLOW = Token.of(" overflow: ");
    private static final Token TRUE = Token.of("true");
    private static final Token FALSE = Token.of("false");
    private static final Token AVERAGE = Token.of("avg_promoted_avg: ");
    private static final Token DEVIATION = Token.of(" avg_promoted_dev: ");
    private static final Token SURVIVED_PADDED = Token.of("avg_survived_padded_avg: ");
    private static final Token PADDED = Token.of("avg_promoted_padded_avg: ");
    private static final Token TARGET_SIZE = Token.of(" target_size: ");
    private static final Token NO_FULL = Token.of("No full after scavenge");
    private static final Token FULL = Token.of("Full after scavenge");
    private static final Token FREE_IN_OLD = Token.of(" free in old gen ");
    private static final Token TENURED_ATTEMPT = Token.of("Tenured: promo attempt is");
    private static final Token CMS_ATTEMPT = Token.of("CMS: promo attempt is");
    private static final Token AVAILABLE = Token.of("available(");
    private static final Token FORECAST = Token.of("av_promo(");

    private PromotionFigures() {}

    /** Reads one such message from the cursor and moves past it. Anything else leaves the cursor alone. */
    public static boolean read(Line line, EventDraft pause) {
        int from = line.position();
        line.skipSpaces();
        boolean read = switch (line.peek()) {
            case 'A' -> (line.skip(UPDATE) || line.skip(UPDATE_TO_JDK_7)) && readSample(line, pause);
            case 'a' -> line.skip(AVERAGE) ? readAverage(line, pause) : readPaddedAverage(line, pause);
            case 'N', 'F' -> (line.skip(NO_FULL) || line.skip(FULL)) && readFreeInOld(line, pause);
            case 'T', 'C' -> (line.skip(TENURED_ATTEMPT) || line.skip(CMS_ATTEMPT)) && readAttempt(line, pause);
            default -> false;
        };
        if (!read) {
            line.moveTo(from);
        }
        return read;
    }

    private static boolean readSample(Line line, EventDraft pause) {
        double survived = after(line, SURVIVED);
        double promoted = after(line, PROMOTED);
        if (Double.isNaN(survived + promoted) || !line.skipPast(OVERFLOW) || !(line.skip(TRUE) || line.skip(FALSE))) {
            return false;
        }
        pause.sample(PromotionField.class)
                .set(PromotionField.SURVIVED, survived)
                .set(PromotionField.PROMOTED, promoted);
        return true;
    }

    private static boolean readAverage(Line line, EventDraft pause) {
        double average = line.decimal();
        double deviation = after(line, DEVIATION);
        if (Double.isNaN(average + deviation)) {
            return false;
        }
        pause.sample(PromotionField.class)
                .set(PromotionField.AVERAGE, average)
                .set(PromotionField.DEVIATION, deviation);
        return true;
    }

    private static boolean readPaddedAverage(Line line, EventDraft pause) {
        if (!line.startsWith(PADDED) && !line.startsWith(SURVIVED_PADDED)) {
            return false;
        }
        double padded = after(line, PADDED);
        if (Double.isNaN(padded + after(line, TARGET_SIZE))) {
            return false;
        }
        pause.sample(PromotionField.class).set(PromotionField.PADDED_AVERAGE, padded);
        return true;
    }

    /** The averages on this line repeat those already read, without their fractions. */
    private static boolean readFreeInOld(Line line, EventDraft pause) {
        double free = after(line, FREE_IN_OLD);
        if (Double.isNaN(free)) {
            return false;
        }
        pause.sample(PromotionField.class).set(PromotionField.OLD_AVAILABLE, free);
        return true;
    }

    /** The test can repeat within a pause. The first is the one that decided what the pause would be. */
    private static boolean readAttempt(Line line, EventDraft pause) {
        double available = after(line, AVAILABLE);
        double forecast = after(line, FORECAST);
        if (Double.isNaN(available + forecast) || !line.skip(')')) {
            return false;
        }
        line.moveTo(line.end());
        if (!pause.sample(PromotionField.class).has(PromotionField.PADDED_AVERAGE)) {
            pause.sample(PromotionField.class)
                    .set(PromotionField.PADDED_AVERAGE, forecast)
                    .set(PromotionField.OLD_AVAILABLE, available);
        }
        return true;
    }

    private static double after(Line line, Token label) {
        return line.skipPast(label) ? line.decimal() : Double.NaN;
    }
}
