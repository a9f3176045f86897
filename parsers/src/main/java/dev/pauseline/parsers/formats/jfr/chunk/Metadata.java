package dev.pauseline.parsers.formats.jfr.chunk;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Reads a chunk's table of types. That is a tree of elements with attributes, like XML, after a list of its strings. */
final class Metadata {
    /** The tree is five deep: root, metadata, class, field, annotation. */
    private static final int MOST_LEVELS = 16;

    private record Element(String name, Map<String, String> attributes, List<Element> children) {
        String text(String attribute) {
            return attributes.getOrDefault(attribute, "");
        }

        long id(String attribute) {
            try {
                return Long.parseLong(text(attribute));
            } catch (NumberFormatException e) {
                throw new DamagedChunkException("a type without an id");
            }
        }

        List<Element> all(String childName) {
            List<Element> named = new ArrayList<>(children.size());
            for (Element child : children) {
                if (child.name.equals(childName)) {
                    named.add(child);
                }
            }
            return named;
        }
    }

    private final Cursor in;
    private final List<String> strings = new ArrayList<>();
    private final Map<Long, Type> types = new HashMap<>();

    /** The cursor stands at the number of strings. */
    Metadata(Cursor in) {
        this.in = in;
        for (int left = in.count(); left > 0; left--) {
            strings.add(Objects.requireNonNullElse(in.string(Map.of()), ""));
        }
        List<Element> classes = new ArrayList<>();
        element(0).all("metadata").forEach(metadata -> classes.addAll(metadata.all("class")));
        for (Element declared : classes) {
            long id = declared.id("id");
            types.put(
                    id,
                    new Type(
                            id,
                            declared.text("name"),
                            declared.text("superType").equals("jdk.jfr.Event")));
        }
        for (Element declared : classes) {
            Type type = typeOf(declared.id("id"));
            declared.all("field").forEach(field -> type.add(field.text("name"), field(field)));
        }
    }

    Map<Long, Type> types() {
        return types;
    }

    Type typeOf(long id) {
        Type type = types.get(id);
        if (type == null) {
            throw new DamagedChunkException("a type that is not declared");
        }
        return type;
    }

    private Type.Field field(Element declared) {
        boolean unsigned = false;
        String timeUnit = "";
        for (Element annotation : declared.all("annotation")) {
            switch (typeOf(annotation.id("class")).name()) {
                case "jdk.jfr.Unsigned" -> unsigned = true;
                case "jdk.jfr.Timespan" -> timeUnit = annotation.text("value");
                default -> {}
            }
        }
        return new Type.Field(
                typeOf(declared.id("class")),
                !declared.text("constantPool").isEmpty(),
                declared.text("dimension").equals("1"),
                unsigned,
                timeUnit);
    }

    private Element element(int level) {
        if (level > MOST_LEVELS) {
            throw new DamagedChunkException("a table of types that is too deep");
        }
        Element element = new Element(string(), new HashMap<>(), new ArrayList<>());
        for (int left = in.count(); left > 0; left--) {
            element.attributes.put(string(), string());
        }
        for (int left = in.count(); left > 0; left--) {
            element.children.add(element(level + 1));
        }
        return element;
    }

    private String string() {
        long index = in.whole();
        if (index < 0 || index >= strings.size()) {
            throw new DamagedChunkException("a string that is not listed");
        }
        return strings.get((int) index);
    }
}
