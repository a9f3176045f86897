/**
 * Records a running JVM. A pid or an address goes in, and the entries of a capture come out. Start with Recorder. A
 * TargetSession puts the packages below to work on one JVM.
 */
@NullMarked
package dev.pauseline.parsers.live;

import org.jspecify.annotations.NullMarked;
