package dev.pauseline.parsers.live.reaching;

import dev.pauseline.model.series.OutOfMemoryField;
import dev.pauseline.parsers.spi.RefusedInputException;
import java.io.InvalidClassException;
import java.net.UnknownHostException;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;
import java.rmi.ServerError;
import java.security.cert.CertificateException;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import javax.management.RuntimeErrorException;
import javax.net.ssl.SSLException;

/** Puts the exceptions of RMI, TLS and the Attach API into words. */
public final class Failures {
    static final String UNTRUSTED = "its TLS certificate is not trusted. Name a trust store that holds it with"
            + " JAVA_TOOL_OPTIONS=-Djavax.net.ssl.trustStore=FILE";

    private static final int MAX_CAUSES = 20;

    private Failures() {}

    public static RefusedInputException toConnect(Target target, Throwable failure) {
        if (failure instanceof RefusedInputException explained) {
            return explained;
        }
        String cause;
        if (hasCause(failure, UnknownHostException.class)) {
            cause = "the host is not known";
        } else if (isUntrusted(failure)) {
            cause = UNTRUSTED;
        } else if (hasCause(failure, SSLException.class)) {
            cause = "TLS failed: " + reason(failure);
        } else if (hasCause(failure, InvalidClassException.class)) {
            cause = "it sent an object that is no part of JMX, which was refused";
        } else {
            cause = reason(failure);
        }
        return new RefusedInputException("Cannot connect to " + target.name() + ": " + cause + ".", failure);
    }

    /** The target's own error comes wrapped by RMI or JMX. One of ours does not. */
    public static Optional<OutOfMemoryField> outOfMemoryIn(Throwable failure) {
        return causes(failure)
                .filter(cause -> cause instanceof ServerError || cause instanceof RuntimeErrorException)
                .flatMap(wrapper -> Stream.ofNullable(wrapper.getCause()))
                .filter(OutOfMemoryError.class::isInstance)
                .map(error -> OutOfMemoryField.of(String.valueOf(error.getMessage())))
                .findFirst();
    }

    static boolean isUntrusted(Throwable failure) {
        return hasCause(failure, CertificateException.class);
    }

    static boolean hasCause(Throwable failure, Class<? extends Throwable> type) {
        return causes(failure).anyMatch(type::isInstance);
    }

    /** The innermost message, on one line and without a full stop. */
    public static String reason(Throwable failure) {
        Throwable root = causes(failure).reduce(failure, (outer, inner) -> inner);
        String message =
                Objects.requireNonNullElse(root.getMessage(), root.getClass().getSimpleName());
        if (root instanceof AccessDeniedException) {
            message += ": permission denied";
        } else if (root instanceof NoSuchFileException) {
            message += ": no such file or folder";
        } else if (root instanceof OutOfMemoryError && outOfMemoryIn(failure).isEmpty()) {
            message = "Pauseline's heap is full";
        }
        return oneLine(message);
    }

    /** Text from the other side can hold control characters. */
    public static String oneLine(String text) {
        return text.replaceAll("[\\s\\p{Cc}]+", " ").replaceAll("[. ]+$", "").strip();
    }

    private static Stream<Throwable> causes(Throwable failure) {
        return Stream.iterate(failure, Objects::nonNull, Throwable::getCause).limit(MAX_CAUSES);
    }
}
