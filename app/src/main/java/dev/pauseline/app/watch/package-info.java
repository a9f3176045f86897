/**
 * Looks for incidents in a live source at little cost, and keeps their minutes. A source's runs come in; alerts and
 * snapshots go out. Read {@link Lookout} first.
 */
@NullMarked
package dev.pauseline.app.watch;

import org.jspecify.annotations.NullMarked;
