/** Names what a source can state about its JVM. Start with JvmFact. */
@NullMarked
package dev.pauseline.model.jvm;

import org.jspecify.annotations.NullMarked;
