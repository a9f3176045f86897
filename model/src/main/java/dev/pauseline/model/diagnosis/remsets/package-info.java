/**
 * Says in a few sentences what G1's remembered sets cost a range, and why. The measurements and the finding of their rule
 * come in. Start with RemsetAnswer.
 */
@NullMarked
package dev.pauseline.model.diagnosis.remsets;

import org.jspecify.annotations.NullMarked;
