package dev.pauseline.app.format;

import dev.pauseline.model.code.OwnCode;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Reads names of packages and classes as people type them: "com.example.*, org/acme/shop". */
public final class TypedPackages {
    private TypedPackages() {}

    /** Empty if one of them is no such name. */
    public static Optional<List<String>> parse(String typed) {
        List<String> names = Stream.of(typed.split("[,;\\s]+"))
                .filter(name -> !name.isEmpty())
                .map(name -> name.replace('/', '.').replaceFirst("\\.\\**$", ""))
                .distinct()
                .toList();
        return Optional.of(names).filter(all -> all.stream().allMatch(TypedPackages::isName));
    }

    private static boolean isName(String name) {
        return name.equals(OwnCode.DEFAULT_PACKAGE)
                || Stream.of(name.split("\\.", -1))
                        .allMatch(
                                part -> !part.isEmpty() && part.codePoints().allMatch(Character::isJavaIdentifierPart));
    }
}
