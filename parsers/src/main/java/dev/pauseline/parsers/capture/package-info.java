/** Internal: the capture format. An attached JVM and a saved capture reach their timeline through the same lines. */
@NullMarked
package dev.pauseline.parsers.capture;

import org.jspecify.annotations.NullMarked;
