package dev.pauseline.model.source;

/** Something from another source than the run's own that has a place on its axis, as a heap dump has. */
public interface Moment {
    double time();
}
