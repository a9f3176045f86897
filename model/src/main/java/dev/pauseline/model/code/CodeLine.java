package dev.pauseline.model.code;

import java.util.Optional;

/**
 * A line to point the user to.
 *
 * @param library in which the work was done for it; empty if the line did that itself, or with the JDK alone
 */
public record CodeLine(Frame frame, Optional<String> library) {
    /** "PriceService.quote:15, through Jackson". */
    public String brief() {
        return frame.brief() + (library.isPresent() ? "," : "") + through();
    }

    /** " through Jackson", or nothing. */
    public String through() {
        return library.map(name -> " through " + name).orElse("");
    }

    /** As {@link #brief}, for a sentence that goes on after it. */
    public String briefInClause() {
        return brief() + (library.isPresent() ? "," : "");
    }
}
