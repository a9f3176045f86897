/** Works out how much heap a run needs, from its evidence and the causes of its incidents. Start with Sizing. */
@NullMarked
package dev.pauseline.model.diagnosis.sizing;

import org.jspecify.annotations.NullMarked;
