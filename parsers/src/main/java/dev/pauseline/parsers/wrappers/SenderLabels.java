package dev.pauseline.parsers.wrappers;

import dev.pauseline.parsers.formats.LineRecognition;
import dev.pauseline.parsers.spi.Line;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** Picks from a wrapper what may name the sender of a line, and leaves what varies between one sender's lines. */
final class SenderLabels {
    private static final String SEPARATORS = " \t|,;[](){}<>\"'=";
    private static final int MAX_LETTERS_IN_TIME = 3;
    private static final int MAX_ABBREVIATION = 4;
    private static final int MIN_CONTAINER_ID = 12;
    private static final Set<String> CHANGING = Set.of(
            ("jan feb mar apr may jun jul aug sep sept oct nov dec january february march april june july august "
                            + "september october november december mon tue wed thu fri sat sun am pm stdout stderr "
                            + "out err trace debug info notice warn warning error severe fatal status")
                    .split(" ", -1));
    private static final List<String> SENDER_FIELDS = List.of(
            "pod", "container", "host", "instance", "pid", "logstream", "log_stream", "task", "namespace", "service");

    private SenderLabels() {}

    /** Whether a field tells senders apart, by its path: "kubernetes.pod_name", "host.name". */
    static boolean namesSender(String path) {
        boolean ofParent = path.endsWith(".name") || path.endsWith(".id");
        int from = path.lastIndexOf('.', ofParent ? path.lastIndexOf('.') - 1 : path.length()) + 1;
        String name = path.substring(from).toLowerCase(Locale.ROOT);
        for (String part : SENDER_FIELDS) {
            if (name.contains(part)) {
                return !name.contains("partial");
            }
        }
        return false;
    }

    /** Adds the senders among fields such as "pod=orders-1". */
    static void addFields(String text, List<String> labels) {
        for (String field : text.split(" ", -1)) {
            int equals = field.indexOf('=');
            if (equals > 0 && namesSender(field.substring(0, equals))) {
                labels.add(field.substring(equals + 1));
            }
        }
    }

    static void addWords(String prefix, List<String> labels) {
        for (int from = 0, to = 0; from < prefix.length(); from = ++to) {
            while (to < prefix.length() && SEPARATORS.indexOf(prefix.charAt(to)) < 0) {
                to++;
            }
            String word = prefix.substring(from, to > from && prefix.charAt(to - 1) == ':' ? to - 1 : to);
            if (isSyslogPid(prefix, from, to) || (!word.isEmpty() && isName(word))) {
                labels.add(word);
            }
        }
    }

    /** The name that kubectl or Compose puts first, or syslog's host, program and pid. Empty if the prefix has none. */
    static String processIn(String prefix) {
        int space = prefix.indexOf(' ');
        if (space > 0
                && (prefix.startsWith("[pod/")
                        || (prefix.substring(space).stripLeading().startsWith("|")
                                && isName(prefix.substring(0, space))))) {
            return prefix.substring(0, space);
        }
        int close = prefix.indexOf("]:");
        int open = prefix.lastIndexOf('[', close);
        if (open < 0 || !isSyslogPid(prefix, open + 1, close)) {
            return "";
        }
        return prefix.substring(prefix.lastIndexOf(' ', prefix.lastIndexOf(' ', open) - 1) + 1, close);
    }

    /** The number in "java[4312]". */
    private static boolean isSyslogPid(String prefix, int from, int to) {
        return from >= 2
                && prefix.startsWith("]", to)
                && prefix.charAt(from - 1) == '['
                && LineRecognition.isAlphanumeric(prefix.charAt(from - 2))
                && prefix.substring(from, to).chars().allMatch(Line::isDigit);
    }

    private static boolean isName(String word) {
        int letters = 0;
        int capitals = 0;
        int dots = 0;
        int hexDigits = 0;
        for (int i = 0; i < word.length(); i++) {
            char character = word.charAt(i);
            letters += Character.isLetter(character) ? 1 : 0;
            capitals += Character.isUpperCase(character) ? 1 : 0;
            dots += character == '.' ? 1 : 0;
            hexDigits += Character.digit(character, 16) >= 0 ? 1 : 0;
            if (character == ':' && i > 0 && i + 2 < word.length() && isClock(word, i)) {
                return false;
            }
        }
        if (!Character.isLetter(word.charAt(0)) && letters <= MAX_LETTERS_IN_TIME) {
            boolean address = dots == 3 && hexDigits + dots == word.length();
            return address || (letters > 0 && hexDigits == word.length() && hexDigits >= MIN_CONTAINER_ID);
        }
        // Levels, time zones and flags: INFO, CEST, F.
        boolean abbreviation = capitals == word.length() && capitals <= MAX_ABBREVIATION;
        String last = word.substring(word.lastIndexOf('.') + 1);
        return !abbreviation && !CHANGING.contains(last.toLowerCase(Locale.ROOT));
    }

    private static boolean isClock(String word, int colon) {
        return Line.isDigit(word.charAt(colon - 1))
                && Line.isDigit(word.charAt(colon + 1))
                && Line.isDigit(word.charAt(colon + 2));
    }
}
