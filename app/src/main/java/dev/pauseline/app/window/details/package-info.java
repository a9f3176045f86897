/** Internal: the pages in the drawer below the charts. */
@NullMarked
package dev.pauseline.app.window.details;

import org.jspecify.annotations.NullMarked;
