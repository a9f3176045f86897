package dev.pauseline.parsers.live.reaching;

import com.sun.management.HotSpotDiagnosticMXBean;
import java.io.Closeable;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import javax.management.JMException;
import javax.management.JMRuntimeException;
import javax.management.JMX;
import javax.management.MBeanServerConnection;
import javax.management.MalformedObjectNameException;
import javax.management.NotificationListener;
import javax.management.ObjectName;
import javax.management.RuntimeErrorException;
import javax.management.openmbean.CompositeData;
import javax.management.remote.JMXConnector;
import javax.management.remote.JMXServiceURL;
import javax.management.remote.rmi.RMIConnector;
import org.jspecify.annotations.Nullable;

/** The few JMX calls that recording needs. Each blocks for as long as the JVM does not answer. */
public final class Connection implements DiagnosticCommands, Closeable {
    static final ObjectName RUNTIME = name("java.lang:type=Runtime");

    private static final ObjectName COMMANDS = name("com.sun.management:type=DiagnosticCommand");
    private static final ObjectName DIAGNOSTIC = name("com.sun.management:type=HotSpotDiagnostic");

    /** The recorder calls every second, so the connector's own check that the other side lives is not needed. */
    private static final Map<String, Object> ENVIRONMENT = Map.of("jmx.remote.x.client.connection.check.period", 0L);

    private final JMXConnector connector;
    private final MBeanServerConnection server;
    private final Runnable onAnswer;

    private Connection(JMXConnector connector, Runnable onAnswer) throws IOException {
        onAnswer.run();
        this.onAnswer = onAnswer;
        this.connector = connector;
        this.server = connector.getMBeanServerConnection();
    }

    public static Connection open(Target.Remote target, Runnable onAnswer) throws IOException {
        JmxSerialFilter.install();
        return new Connection(RemoteConnector.connect(target, ENVIRONMENT), onAnswer);
    }

    /** To a local JVM's agent. */
    public static Connection open(String address, Runnable onAnswer) throws IOException {
        JmxSerialFilter.install();
        return new Connection(connected(new RMIConnector(new JMXServiceURL(address), ENVIRONMENT)), onAnswer);
    }

    @SuppressWarnings("BanJNDI") // The connector has its stub already, so it looks nothing up.
    static JMXConnector connected(JMXConnector connector) throws IOException {
        connector.connect();
        return connector;
    }

    public static ObjectName name(String name) {
        try {
            return new ObjectName(name);
        } catch (MalformedObjectNameException e) {
            throw new IllegalArgumentException(e);
        }
    }

    /** The platform's beans of a type, such as "MemoryPool". */
    public List<ObjectName> beans(String type) throws IOException {
        return server.queryNames(name("java.lang:type=" + type + ",name=*"), null).stream()
                .sorted()
                .toList();
    }

    public <T> T get(ObjectName bean, String attribute, Class<T> type) throws IOException {
        return find(bean, attribute, type).orElseThrow(() -> new IOException("it gave no " + attribute));
    }

    /** Empty if the JVM has no such attribute, or does not let this user read it. */
    public <T> Optional<T> find(ObjectName bean, String attribute, Class<T> type) throws IOException {
        try {
            return answered(server.getAttribute(bean, attribute))
                    .filter(type::isInstance)
                    .map(type::cast);
        } catch (RuntimeErrorException inTheJvm) {
            if (Failures.outOfMemoryIn(inTheJvm).isPresent()) {
                throw new IOException(inTheJvm);
            }
            return Optional.empty();
        } catch (JMException | JMRuntimeException | SecurityException e) {
            return Optional.empty();
        }
    }

    public long uptimeMillis() throws IOException {
        return get(RUNTIME, "Uptime", Long.class);
    }

    @Override
    public Optional<String> command(String name, String... arguments) throws IOException {
        // The bean calls GC.heap_info "gcHeapInfo".
        String operation = Pattern.compile("[._](.)")
                .matcher(name.toLowerCase(Locale.ROOT))
                .replaceAll(start -> start.group(1).toUpperCase(Locale.ROOT));

        return invoke(COMMANDS, operation, arguments).map(Object::toString);
    }

    Optional<String> flag(String name) throws IOException {
        return invoke(DIAGNOSTIC, "getVMOption", name)
                .map(option -> String.valueOf(((CompositeData) option).get("value")));
    }

    public <T> T proxy(ObjectName bean, Class<T> type) {
        return JMX.newMXBeanProxy(server, bean, type);
    }

    /** The JVM writes the file, on its own machine. */
    public void dumpHeap(String file) throws IOException {
        try {
            proxy(DIAGNOSTIC, HotSpotDiagnosticMXBean.class).dumpHeap(file, true);
        } catch (RuntimeException refused) {
            throw new IOException(refused);
        }
    }

    /** For calls through a {@link #proxy}. */
    public void answered() {
        onAnswer.run();
    }

    public void listen(ObjectName bean, NotificationListener listener) throws IOException {
        try {
            server.addNotificationListener(bean, listener, null, null);
        } catch (JMException e) {
            throw new IOException(e);
        }
    }

    private Optional<Object> invoke(ObjectName bean, String operation, Object argument) throws IOException {
        try {
            String[] signature = {argument.getClass().getName()};
            return answered(server.invoke(bean, operation, new Object[] {argument}, signature));
        } catch (JMException | JMRuntimeException | SecurityException e) {
            return Optional.empty();
        }
    }

    private Optional<Object> answered(@Nullable Object answer) {
        onAnswer.run();
        return Optional.ofNullable(answer);
    }

    @Override
    public void close() throws IOException {
        connector.close();
    }
}
