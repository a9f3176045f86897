/** The library's entrance to the diagnosis. */
@NullMarked
package dev.pauseline.model.findings.rules;

import org.jspecify.annotations.NullMarked;
