/** The troubles that are looked for, with one class for each. Rules lists them; GcLockerRule is a short one. */
@NullMarked
package dev.pauseline.model.findings.rules;

import org.jspecify.annotations.NullMarked;
