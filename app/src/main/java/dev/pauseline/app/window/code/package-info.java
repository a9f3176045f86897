/** The Code page: which code allocated in the visible range, as tables and a flame graph. Start with CodePane. */
@NullMarked
package dev.pauseline.app.window.code;

import org.jspecify.annotations.NullMarked;
