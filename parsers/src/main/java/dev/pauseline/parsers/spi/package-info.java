/** What a source of timelines implements. It knows no format. Start with LogFormat, then Line. */
@NullMarked
package dev.pauseline.parsers.spi;

import org.jspecify.annotations.NullMarked;
