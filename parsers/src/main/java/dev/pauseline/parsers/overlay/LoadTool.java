package dev.pauseline.parsers.overlay;

import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The program that wrote a table, and what it leaves unsaid there. */
enum LoadTool {
    JMETER("elapsed"),
    K6(LoadTool.K6_LATENCY),
    LOCUST("100%"),
    HEY("response-time"),
    OTHER("");

    static final String K6_LATENCY = "http_req_duration";

    private static final Pattern K6_TIMES = Pattern.compile(
            "(http_req|iteration|group|grpc_req|ws|ws_session)_(duration|blocked|connecting|tls_handshaking|sending|waiting|receiving)");

    private final String latency;

    LoadTool(String latency) {
        this.latency = latency;
    }

    static LoadTool of(TableShape table) {
        if (has(table, "timeStamp", "elapsed", "label")) {
            return JMETER;
        } else if (has(table, "metric_name", "metric_value")) {
            return K6;
        } else if (has(table, "Name", "Requests/s", "100%")) {
            return LOCUST;
        }
        return has(table, "response-time", "DNS+dialup", "offset") ? HEY : OTHER;
    }

    private static boolean has(TableShape table, String... names) {
        return Stream.of(names).allMatch(name -> table.named(name) >= 0);
    }

    /** The column or series to show unless the user names another. */
    String latency() {
        return latency;
    }

    Optional<ValueUnit> unitOf(Heading heading) {
        boolean isTime = switch (this) {
            case JMETER -> heading.is("elapsed", "Latency", "Connect", "IdleTime");
            case K6 -> K6_TIMES.matcher(heading.text()).matches();
            case LOCUST -> heading.suggestsLatency();
            case HEY -> !heading.is("status-code");
            case OTHER -> false;
        };
        return isTime ? Optional.of(this == HEY ? ValueUnit.SECONDS : ValueUnit.MILLIS) : Optional.empty();
    }

    /** Whether it stamps a request when that ends; empty if that is not known. JMeter has a setting for it. */
    Optional<Boolean> stampsAtEnd() {
        return this == K6 || this == HEY ? Optional.of(this == K6) : Optional.empty();
    }

    /** Many write -1 for a request that got no answer. k6 gives 0 to one that never got its connection. */
    boolean isUnanswered(String column, double latency) {
        return this == K6 ? latency == 0 && column.equals(K6_LATENCY) : latency < 0;
    }
}
