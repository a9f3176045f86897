/** Internal: times whole processes of Pauseline and its peers on real logs. */
@NullMarked
package dev.pauseline.benchmarks;

import org.jspecify.annotations.NullMarked;
