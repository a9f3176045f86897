/**
 * Says what an expert would of a run. A range of a timeline goes in. Findings, incidents, a heap size and remedies come
 * out, through one entrance. Start with Diagnosis, which calls the packages below it in order.
 */
@NullMarked
package dev.pauseline.model.diagnosis;

import org.jspecify.annotations.NullMarked;
