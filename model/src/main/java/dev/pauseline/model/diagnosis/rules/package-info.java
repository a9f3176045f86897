/**
 * Looks for each trouble in the evidence. A rule declares what it needs, and Examination decides whether it passed or
 * could not be checked. Start with Rule; GcLockerRule is a short example.
 */
@NullMarked
package dev.pauseline.model.diagnosis.rules;

import org.jspecify.annotations.NullMarked;
