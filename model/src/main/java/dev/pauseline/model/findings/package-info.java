/** What the diagnosis says is wrong with a run, as the library hands it out. Start with Trouble, then Finding. */
@NullMarked
package dev.pauseline.model.findings;

import org.jspecify.annotations.NullMarked;
