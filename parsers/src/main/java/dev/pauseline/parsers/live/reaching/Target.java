package dev.pauseline.parsers.live.reaching;

import dev.pauseline.parsers.live.finding.Namespaces;
import dev.pauseline.parsers.spi.RefusedInputException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A JVM to attach to. */
public sealed interface Target {
    /** For people: "pid 4312", "orders:9010". */
    String name();

    /**
     * Where this process finds the file that the JVM knows by a name, also if the JVM is in a container. It is there
     * for as long as the JVM runs. Empty for a remote JVM.
     */
    default Optional<Path> file(String name) throws IOException {
        return this instanceof Local local ? Optional.of(Namespaces.fileOf(local.pid(), name)) : Optional.empty();
    }

    /** A process of this machine, by the pid that it has outside any container. */
    record Local(long pid) implements Target {
        @Override
        public String name() {
            return "pid " + pid;
        }
    }

    /** A JMX port. The binding is the connector's name in the RMI registry at that address. */
    record Remote(
            String host, int port, String binding, @Nullable Login login, boolean tls) implements Target {
        private static final String USUAL_BINDING = "jmxrmi";
        private static final String ADDRESS = "(\\[[0-9a-fA-F:.]+]|[\\w.-]+):(\\d{1,5})";
        private static final Pattern PLAIN = Pattern.compile(ADDRESS);
        private static final Pattern URL =
                Pattern.compile("service:jmx:rmi://[^/@]*/jndi/rmi://" + ADDRESS + "/([\\w./-]+)");

        @Override
        public String name() {
            return host + ":" + port;
        }

        /** What {@link Target#parse} reads as this address. */
        public String address() {
            return binding.equals(USUAL_BINDING) ? name() : "service:jmx:rmi:///jndi/rmi://" + name() + "/" + binding;
        }

        public Remote secured(@Nullable Login newLogin, boolean useTls) {
            return new Remote(host, port, binding, newLogin, useTls);
        }
    }

    /** Not a record, whose text would show the password. */
    final class Login {
        private final String user;
        private final String password;

        public Login(String user, String password) {
            this.user = user;
            this.password = password;
        }

        public String user() {
            return user;
        }

        String[] credentials() {
            return new String[] {user, password};
        }
    }

    /** Reads a pid, HOST:PORT or a JMX URL. */
    static Target parse(String text) throws RefusedInputException {
        String given = text.strip();
        if (given.matches("\\d{1,9}")) {
            return new Local(Long.parseLong(given));
        }
        if (given.contains("@")) {
            // The text may hold a password, so it is not repeated.
            throw new RefusedInputException("A user or password cannot be part of the address.");
        }
        boolean url = given.startsWith("service:jmx:");
        Matcher address = (url ? Remote.URL : Remote.PLAIN).matcher(given);
        if (!address.matches()) {
            throw new RefusedInputException(
                    url
                            ? given + " is not a JMX URL of the form service:jmx:rmi:///jndi/rmi://HOST:PORT/jmxrmi."
                            : "\"" + given + "\" is not a pid, HOST:PORT or a JMX URL.");
        }
        int port = Integer.parseInt(address.group(2));
        if (port < 1 || port > 65535) {
            throw new RefusedInputException(given + " has a port outside 1 to 65535.");
        }
        return new Remote(address.group(1), port, url ? address.group(3) : Remote.USUAL_BINDING, null, false);
    }
}
