package dev.pauseline.model.code;

import java.util.Map;
import java.util.regex.Pattern;

/** Gives the JVM's names of classes the form that they have in source code. */
public final class TypeNames {
    private static final Map<String, String> PRIMITIVES = Map.of(
            "B", "byte", "C", "char", "D", "double", "F", "float", "I", "int", "J", "long", "S", "short", "Z",
            "boolean");

    /** What the JVM appends to the name of a lambda's class differs from run to run. */
    private static final Pattern LAMBDA_SUFFIX = Pattern.compile("(?<=\\$\\$Lambda)[$+./].*");

    private TypeNames() {}

    /** "byte[]" for "[B". */
    public static String readable(String jvmName) {
        String name = jvmName.replace('/', '.');
        int dimensions = name.lastIndexOf('[') + 1;
        String element = name.substring(dimensions);
        if (dimensions > 0) {
            element = element.startsWith("L") && element.endsWith(";")
                    ? element.substring(1, element.length() - 1)
                    : PRIMITIVES.getOrDefault(element, element);
        }
        return LAMBDA_SUFFIX.matcher(element).replaceFirst("") + "[]".repeat(dimensions);
    }

    /** "HashMap$Node" for "java.util.HashMap$Node". Any words before the name stay. */
    public static String withoutPackage(String name) {
        return name.substring(0, name.lastIndexOf(' ') + 1)
                + name.substring(Math.max(name.lastIndexOf('.'), name.lastIndexOf(' ')) + 1);
    }
}
