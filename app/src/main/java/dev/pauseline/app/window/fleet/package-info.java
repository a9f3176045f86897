/** Shows several runs: the table of a fleet, and the restarts of one of its members. Start with FleetView. */
@NullMarked
package dev.pauseline.app.window.fleet;

import org.jspecify.annotations.NullMarked;
