package dev.pauseline.parsers.wrappers;

import dev.pauseline.parsers.spi.Line;
import dev.pauseline.parsers.spi.Token;
import org.jspecify.annotations.Nullable;

/** Knows the lines in which a server reports its own collections, which people take for a GC log. */
final class ServerReports {
    private static final Token ELASTICSEARCH = Token.of("JvmGcMonitorService");
    private static final Token OLD_ELASTICSEARCH = Token.of("[monitor.jvm");
    private static final Token CASSANDRA = Token.of("GCInspector");

    private ServerReports() {}

    /** Why a file of such lines is of no use, worded to follow its name. Null for any other line. */
    static @Nullable String refusalOf(Line line) {
        if (line.contains(ELASTICSEARCH) || line.contains(OLD_ELASTICSEARCH)) {
            return refusal("Elasticsearch's or OpenSearch's JvmGcMonitorService");
        }
        return line.contains(CASSANDRA) ? refusal("Cassandra's GCInspector") : null;
    }

    private static String refusal(String reporter) {
        return "is not a GC log: its lines on collections are from " + reporter + ", which reports only the slow ones."
                + " Pauseline needs the JVM's own log, usually gc.log in the server's log folder";
    }
}
