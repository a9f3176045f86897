/** Lists the formats, each of which has a package below this one. Start with Formats. */
@NullMarked
package dev.pauseline.parsers.formats;

import org.jspecify.annotations.NullMarked;
