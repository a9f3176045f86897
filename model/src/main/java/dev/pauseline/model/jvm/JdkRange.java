package dev.pauseline.model.jvm;

/** The JDK feature releases that could have written a source: one if it says so, more if only its wording tells. */
public record JdkRange(int oldest, int newest) {
    private static final int UNBOUNDED = 99;

    public static final JdkRange ANY = new JdkRange(6, UNBOUNDED);

    public static JdkRange exactly(int release) {
        return new JdkRange(release, release);
    }

    public static JdkRange atLeast(int release) {
        return new JdkRange(release, UNBOUNDED);
    }

    public static JdkRange atMost(int release) {
        return new JdkRange(ANY.oldest, release);
    }

    public boolean isExact() {
        return oldest == newest;
    }

    public boolean isWithin(JdkRange other) {
        return oldest >= other.oldest && newest <= other.newest;
    }

    /** The releases in both ranges. Evidence that contradicts this range is ignored. */
    public JdkRange narrowedBy(JdkRange other) {
        int from = Math.max(oldest, other.oldest);
        int to = Math.min(newest, other.newest);
        return from <= to ? new JdkRange(from, to) : this;
    }

    public String label() {
        if (isExact()) {
            return "JDK " + oldest;
        }
        return newest == UNBOUNDED ? "JDK " + oldest + " or later" : "JDK " + oldest + " to " + newest;
    }
}
