package dev.pauseline.model.code;

/**
 * One line of one method.
 *
 * @param method "package.Class.method". Overloads count as one
 * @param line 0 if unknown
 */
public record Frame(String method, int line) {
    /** Stands for the outer frames of a stack that was deeper than the recorder's limit. */
    public static final Frame TRUNCATED = standingFor("deeper frames");

    /** The site of a sample that has no stack. */
    public static final Frame UNKNOWN = standingFor("no stack");

    static Frame standingFor(String others) {
        return new Frame("(" + others + ")", 0);
    }

    /** Whether this is the application's code or a library's, rather than the JDK's. */
    public boolean isApplication() {
        return !method.startsWith("java.") && !method.startsWith("jdk.") && !method.startsWith("sun.") && isMethod();
    }

    /** False if it only stands for other frames. */
    public boolean isMethod() {
        return !method.startsWith("(");
    }

    /** "com.example.Shop"; empty if the frame names no class. */
    public String type() {
        return method.substring(0, Math.max(0, method.lastIndexOf('.')));
    }

    /** "Shop.checkOut". */
    public String shortMethod() {
        return isMethod() ? method.substring(method.lastIndexOf('.', method.lastIndexOf('.') - 1) + 1) : method;
    }

    /** "Shop.checkOut:41". */
    public String brief() {
        return withLine(shortMethod());
    }

    /** "com.example.Shop.checkOut:41". */
    public String full() {
        return withLine(method);
    }

    private String withLine(String name) {
        return line > 0 ? name + ":" + line : name;
    }
}
