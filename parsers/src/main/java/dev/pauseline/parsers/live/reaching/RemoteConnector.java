package dev.pauseline.parsers.live.reaching;

import dev.pauseline.parsers.spi.RefusedInputException;
import java.io.IOException;
import java.io.ObjectOutputStream;
import java.io.OutputStream;
import java.net.NoRouteToHostException;
import java.rmi.ConnectException;
import java.rmi.ConnectIOException;
import java.rmi.NotBoundException;
import java.rmi.Remote;
import java.rmi.RemoteException;
import java.rmi.UnknownHostException;
import java.rmi.registry.LocateRegistry;
import java.util.HashMap;
import java.util.Map;
import javax.management.remote.JMXConnector;
import javax.management.remote.rmi.RMIConnector;
import javax.management.remote.rmi.RMIServer;
import javax.net.ssl.SSLException;
import javax.rmi.ssl.SslRMIClientSocketFactory;

/** Connects to a JMX port. It asks the RMI registry itself, since JNDI would follow any reference it got back. */
final class RemoteConnector {
    private RemoteConnector() {}

    static JMXConnector connect(Target.Remote target, Map<String, Object> common) throws IOException {
        RMIServer server = lookUp(target);
        if (target.tls() && !usesTls(server)) {
            throw new RefusedInputException(target.name() + " does not offer TLS, so nothing was sent to it.");
        } else if (target.tls() && target.login() != null && System.getProperty("javax.net.ssl.trustStore") == null) {
            // The JDK trusts every public certificate. The registry chooses the host, and older JDKs compare no name.
            throw new RefusedInputException("Cannot connect to " + target.name() + ": " + Failures.UNTRUSTED + ".");
        }
        Map<String, Object> environment = new HashMap<>(common);
        Target.Login login = target.login();
        if (login != null) {
            environment.put(JMXConnector.CREDENTIALS, login.credentials());
        }
        try {
            return Connection.connected(new RMIConnector(server, environment));
        } catch (SecurityException e) {
            throw new RefusedInputException(
                    target.name()
                            + (login == null ? " needs a user and a password." : " refused the user or password."),
                    e);
        } catch (ConnectException | UnknownHostException e) {
            throw new RefusedInputException(
                    target.name() + " answered, but its JMX connector is at an address that cannot be reached ("
                            + firstLine(e) + "). Start it with -Djava.rmi.server.hostname and"
                            + " -Dcom.sun.management.jmxremote.rmi.port set to what this machine can reach.",
                    e);
        }
    }

    private static RMIServer lookUp(Target.Remote target) throws IOException {
        try {
            if (find(target) instanceof RMIServer server) {
                return server;
            }
            throw new NotBoundException();
        } catch (NotBoundException e) {
            throw new RefusedInputException(target.name() + " has no JMX connector named " + target.binding() + ".", e);
        } catch (ConnectIOException e) {
            if (Failures.hasCause(e, SSLException.class) || Failures.hasCause(e, NoRouteToHostException.class)) {
                throw e;
            }
            throw new RefusedInputException(
                    target.name() + " is not a JMX port" + (target.tls() ? "." : ", or it needs TLS."), e);
        }
    }

    /** The registry, which only says where the connector is, often stays plain when the connector has TLS. */
    private static Remote find(Target.Remote target) throws RemoteException, NotBoundException {
        if (target.tls()) {
            try {
                return LocateRegistry.getRegistry(target.host(), target.port(), new SslRMIClientSocketFactory())
                        .lookup(target.binding());
            } catch (ConnectIOException e) {
                if (Failures.isUntrusted(e)) {
                    throw e;
                }
            }
        }
        return LocateRegistry.getRegistry(target.host(), target.port()).lookup(target.binding());
    }

    /** A stub carries the socket factory that it will use, and shows it only when it is serialised. */
    private static boolean usesTls(RMIServer stub) throws IOException {
        final class Inspector extends ObjectOutputStream {
            boolean tls;

            Inspector() throws IOException {
                super(OutputStream.nullOutputStream());
                enableReplaceObject(true);
            }

            @Override
            protected Object replaceObject(Object part) {
                tls |= part instanceof SslRMIClientSocketFactory;
                return part;
            }
        }
        try (Inspector inspector = new Inspector()) {
            inspector.writeObject(stub);
            return inspector.tls;
        }
    }

    private static String firstLine(Exception e) {
        return String.valueOf(e.getMessage()).split(";", 2)[0];
    }
}
