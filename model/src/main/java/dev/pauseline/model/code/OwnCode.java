package dev.pauseline.model.code;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** Which code is the user's own, and so which line of a stack they can change. Safe to share between threads. */
public final class OwnCode {
    /** Stands for the package without a name. */
    public static final String DEFAULT_PACKAGE = "(default)";

    /** How the packages are known. */
    public enum Basis {
        GIVEN,
        MAIN_CLASS,
        STACKS
    }

    private final List<String> packages;
    private final Basis basis;
    private final Map<String, Boolean> ownMethods = new ConcurrentHashMap<>();

    OwnCode(List<String> packages, Basis basis) {
        this.packages = List.copyOf(packages);
        this.basis = basis;
    }

    /**
     * Takes the packages that the user has given, or else works them out.
     *
     * @param mainClass as the JVM was started, so also a jar or "module/class"
     */
    public static OwnCode of(List<String> given, Optional<String> mainClass, Stacks stacks) {
        return given.isEmpty() ? new OwnCodeGuess(stacks).from(mainClass) : new OwnCode(given, Basis.GIVEN);
    }

    /** Packages or classes; empty if all the code is the JDK's or that of well-known libraries. */
    public List<String> packages() {
        return packages;
    }

    public Basis basis() {
        return basis;
    }

    /** False for a generated class, such as a proxy, whatever its package. */
    public boolean hasClass(String type) {
        return packages.stream().anyMatch(prefix -> isIn(type, prefix))
                && !Libraries.isGenerated(type)
                && (basis == Basis.GIVEN || Libraries.nameOf(type).isEmpty());
    }

    private static boolean isIn(String type, String prefix) {
        if (prefix.equals(DEFAULT_PACKAGE)) {
            return !type.isEmpty() && type.indexOf('.') < 0;
        }
        return type.equals(prefix) || type.startsWith(prefix + ".") || type.startsWith(prefix + "$");
    }

    public boolean has(Frame frame) {
        return ownMethods.computeIfAbsent(frame.method(), method -> hasClass(frame.type()));
    }

    /**
     * The user's frame that is nearest to the top, and the library that worked for it.
     *
     * @param stack the top frame first
     */
    public Optional<CodeLine> nearest(List<Frame> stack) {
        for (int at = 0; at < stack.size(); at++) {
            if (has(stack.get(at)) && (at == 0 || !passesOn(stack.get(at - 1)))) {
                return Optional.of(new CodeLine(stack.get(at), topLibrary(stack.subList(0, at))));
            }
        }
        return Optional.empty();
    }

    /** A servlet filter or an aspect lies under every request, and has no part in what follows its call of the next. */
    private static boolean passesOn(Frame callee) {
        return callee.method().endsWith(".doFilter") || callee.method().endsWith("JoinPoint.proceed");
    }

    /**
     * The user's frames alone, with each stretch of others' that they call as one frame, such as "(Jackson)".
     *
     * @param stack the top frame first
     */
    public List<Frame> fold(List<Frame> stack) {
        List<Frame> folded = new ArrayList<>();
        int from = 0;
        for (int at = 0; at < stack.size(); at++) {
            if (has(stack.get(at))) {
                if (at > from) {
                    folded.add(asOne(stack.subList(from, at)));
                }
                folded.add(stack.get(at));
                from = at + 1;
            }
        }
        return folded.isEmpty() && !stack.isEmpty() ? List.of(asOne(stack)) : folded;
    }

    private Frame asOne(List<Frame> others) {
        return Frame.standingFor(topLibrary(others).orElse(Libraries.JDK));
    }

    private Optional<String> topLibrary(List<Frame> callees) {
        return callees.stream()
                .filter(frame -> frame.isApplication() && !has(frame))
                .map(Frame::type)
                .filter(type -> !Libraries.isGenerated(type))
                .map(type -> Libraries.nameOf(type).orElseGet(() -> unknownLibrary(type)))
                .filter(name -> !name.equals(Libraries.JDK))
                .findFirst();
    }

    private static String unknownLibrary(String type) {
        return type.contains(".") ? Libraries.ownerOf(type) : type;
    }

    /** Also its classes in "javax" and "com.sun", which {@link Frame#isApplication} lets pass. */
    public static boolean isJdk(Frame frame) {
        return !frame.isApplication() || Libraries.nameOf(frame.type()).equals(Optional.of(Libraries.JDK));
    }
}
