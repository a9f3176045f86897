package dev.pauseline.model.diagnosis.remedies;

import dev.pauseline.model.Collector;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.code.Code;
import dev.pauseline.model.code.StackSamples;
import dev.pauseline.model.diagnosis.evidence.Setup;
import dev.pauseline.model.findings.advice.Remedy;
import dev.pauseline.model.jvm.JdkRange;
import dev.pauseline.model.profile.Subject;
import dev.pauseline.model.source.Format;
import dev.pauseline.model.source.RuntimeFamily;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** How to record the stacks that a run lacks, in the words that its JDK accepts. */
public final class Recipes {

    /** From here on, System.gc() has an event, and an event can be switched on without a settings file. */
    private static final int OPTIONS_JDK = 17;

    /** OpenJDK has had the flight recorder since an update of this release. */
    private static final int FIRST_JDK = 8;

    private static final String LARGE_OBJECTS = ",+jdk.ObjectAllocationOutsideTLAB#enabled=true";

    private Recipes() {}

    /** Whether the run has such stacks at any time. */
    public static boolean isRecorded(Timeline timeline, Subject subject) {
        Code code = timeline.code();
        return switch (subject) {
            case ALLOCATIONS -> hasStacks(code.allocations());
            case LEAKS ->
                code.oldObjects().stream().anyMatch(old -> old.origin().hasStack());
            case HUMONGOUS -> hasStacks(code.largeObjects());
            case SYSTEM_GC -> hasStacks(code.systemGcs());
            case THREAD_STARTS -> hasStacks(code.threads());
            case MALLOC -> hasStacks(code.unfreedBlocks());
        };
    }

    private static boolean hasStacks(StackSamples samples) {
        return IntStream.range(0, samples.size())
                .anyMatch(row -> samples.origin(row).hasStack());
    }

    /** The JVM argument. */
    public static String atLaunch(Timeline timeline, Subject subject) {
        JdkRange jdks = new Setup(timeline).possibleJdks();
        return "-XX:StartFlightRecording=settings=profile,filename=app.jfr,dumponexit=true"
                + (subject == Subject.HUMONGOUS && jdks.oldest() >= OPTIONS_JDK ? LARGE_OBJECTS : "");
    }

    /** Empty if this JVM cannot record it. */
    public static Optional<Remedy> of(Timeline timeline, Subject subject) {
        JdkRange jdks = new Setup(timeline).possibleJdks();
        if (timeline.coverage().runtime() != RuntimeFamily.HOTSPOT
                || jdks.newest() < (subject == Subject.SYSTEM_GC ? OPTIONS_JDK : FIRST_JDK)
                || (subject == Subject.LEAKS && !samplesOldObjects(timeline, jdks))) {
            return Optional.empty();
        }
        if (subject == Subject.MALLOC) {
            return Optional.of(new Remedy(
                    Remedy.Kind.INQUIRY,
                    "To see which code takes it, run async-profiler's \"asprof --nativemem 0 -d 60 -f malloc.jfr PID\","
                            + " and open that file with this run",
                    List.of()));
        }
        String aim = switch (subject) {
            case ALLOCATIONS -> "To see which code allocates";
            case LEAKS -> "To see which code made the objects that stay";
            case HUMONGOUS, MALLOC -> "To see which code makes them";
            case THREAD_STARTS -> "To see which code starts them";
            case SYSTEM_GC -> "To see who calls it" + (jdks.oldest() < OPTIONS_JDK ? ", on JDK 17 or later" : "");
        };

        // An attach samples neither old nor humongous objects under Shenandoah.
        boolean byAttaching = subject == Subject.ALLOCATIONS
                || subject == Subject.SYSTEM_GC
                || subject == Subject.THREAD_STARTS
                || !timeline.jvm().uses(Collector.SHENANDOAH);
        if (subject == Subject.THREAD_STARTS && timeline.source().format() == Format.LIVE) {
            return Optional.of(
                    new Remedy(Remedy.Kind.INQUIRY, aim + ", switch on Allocations while attached", List.of()));
        }
        String proviso = "";
        if (subject == Subject.HUMONGOUS && jdks.oldest() < OPTIONS_JDK && jdks.newest() >= OPTIONS_JDK) {
            proviso = ", which from JDK 17 must end in \"" + LARGE_OBJECTS + "\"";
        } else if (jdks.oldest() <= FIRST_JDK && subject != Subject.SYSTEM_GC) {
            proviso = ", which needs OpenJDK 8u262 or later";
        }
        return Optional.of(new Remedy(
                Remedy.Kind.INQUIRY,
                aim + (byAttaching ? ", attach and switch on Allocations, or" : ",")
                        + " open the log together with a recording from this flag" + proviso,
                List.of(atLaunch(timeline, subject))));
    }

    private static boolean samplesOldObjects(Timeline timeline, JdkRange jdks) {
        return !timeline.jvm().uses(Collector.Z)
                && !(timeline.jvm().uses(Collector.SHENANDOAH) && jdks.newest() > OPTIONS_JDK);
    }
}
