package dev.pauseline.parsers.live.reaching;

import java.io.ObjectInputFilter;
import java.lang.reflect.Proxy;

/**
 * Limits what the other side of a JMX connection can have deserialised here. RMI has no filter for the answers of one
 * connection, so this one holds for the whole process. A filter that the user set with jdk.serialFilter stays.
 */
final class JmxSerialFilter {
    private static final ObjectInputFilter CLASSES = ObjectInputFilter.Config.createFilter(String.join(
            ";",
            "maxdepth=40",
            "maxarray=1000000",
            // The one class of JMX that calls a method of its contents while it is read.
            "!javax.management.BadAttributeValueExpException",
            "java.lang.*",
            "java.lang.reflect.Proxy",
            "java.io.IOException",
            "java.io.ObjectStreamException",
            "java.io.NotSerializableException",
            "java.util.ArrayList",
            "java.util.Arrays$ArrayList",
            "java.util.Collections$*",
            "java.util.EventObject",
            "java.util.HashMap",
            "java.util.HashSet",
            "java.util.LinkedHashMap",
            "java.util.Map$Entry",
            "java.util.TreeMap",
            "java.rmi.*",
            "java.rmi.dgc.*",
            "java.rmi.server.RemoteObject",
            "java.rmi.server.RemoteObjectInvocationHandler",
            "java.rmi.server.RemoteStub",
            "java.rmi.server.UID",
            "java.security.GeneralSecurityException",
            "javax.security.auth.login.*",
            "javax.rmi.ssl.SslRMIClientSocketFactory",
            "javax.management.*",
            "javax.management.openmbean.*",
            "javax.management.remote.JMXConnectionNotification",
            "javax.management.remote.NotificationResult",
            "javax.management.remote.TargetedNotification",
            "javax.management.remote.rmi.RMIServer",
            "javax.management.remote.rmi.RMIServerImpl_Stub",
            "javax.management.remote.rmi.RMIConnection",
            "javax.management.remote.rmi.RMIConnectionImpl_Stub",
            "!*"));

    private JmxSerialFilter() {}

    static synchronized void install() {
        if (ObjectInputFilter.Config.getSerialFilter() == null) {
            ObjectInputFilter.Config.setSerialFilter(JmxSerialFilter::check);
        }
    }

    /** A stub can be a proxy, whose class has no fixed name. Its interfaces and its handler are checked on their own. */
    private static ObjectInputFilter.Status check(ObjectInputFilter.FilterInfo info) {
        Class<?> type = info.serialClass();
        return type != null && Proxy.isProxyClass(type) ? ObjectInputFilter.Status.ALLOWED : CLASSES.checkInput(info);
    }
}
