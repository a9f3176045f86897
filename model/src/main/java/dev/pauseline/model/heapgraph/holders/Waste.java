package dev.pauseline.model.heapgraph.holders;

/** Memory that a small change to one holder would give back. */
public record Waste(Kind kind, Holder holder, long count, long bytes) {

    public enum Kind {
        DUPLICATE_STRINGS("duplicate strings", "Intern duplicate strings where they are made, or use an enum."),
        SPARSE_COLLECTIONS(
                "sparse collections",
                "Make sparse collections smaller, or trim or replace them once they are emptied.");

        private final String label;
        private final String advice;

        Kind(String label, String advice) {
            this.label = label;
            this.advice = advice;
        }

        public String label() {
            return label;
        }

        public String advice() {
            return advice;
        }
    }
}
