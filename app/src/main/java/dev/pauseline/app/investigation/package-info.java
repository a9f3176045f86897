/**
 * The one stored description of what a user has open and has noted. The last session, the notebook and a file that is
 * handed over all hold it. Read {@link Investigation} first.
 */
@NullMarked
package dev.pauseline.app.investigation;

import org.jspecify.annotations.NullMarked;
