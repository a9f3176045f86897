/** What to try against a finding, as the library hands it out. */
@NullMarked
package dev.pauseline.model.findings.advice;

import org.jspecify.annotations.NullMarked;
