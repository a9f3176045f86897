package dev.pauseline.model.code;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/**
 * Works out whose code is the user's. That is the owner of the main class, unless a launcher or a server has that place.
 * Then the calls tell: threads and frameworks call the user's code, which in turn calls libraries that we do not know.
 */
final class OwnCodeGuess {
    /** In place of an owner, for the code of a well-known library and for the start of a thread. */
    private static final String KNOWN = "(known)";

    /** In place of an owner, for the JDK and proxies, which only carry a call from one owner to the next. */
    private static final String NOBODY = "(nobody)";

    /** For each owner: how often known code calls it, less how often other unknown code does. */
    private final Map<String, Integer> balances = new TreeMap<>();

    private final Set<String> withMainMethod = new TreeSet<>();

    OwnCodeGuess(Stacks stacks) {
        Map<String, String> ownersByMethod = new HashMap<>();
        String[] owners = new String[stacks.size()];
        owners[Stacks.EMPTY] = KNOWN;
        for (int stack = 1; stack < stacks.size(); stack++) {
            Frame frame = stacks.top(stack);
            String caller = owners[stacks.caller(stack)];
            String owner = ownersByMethod.computeIfAbsent(frame.method(), any -> ownerOf(frame));
            if (frame.equals(Frame.TRUNCATED)) {
                owners[stack] = NOBODY;
            } else if (owner.equals(NOBODY)) {
                owners[stack] = caller;
            } else {
                owners[stack] = owner;
                if (!owner.equals(KNOWN) && !owner.equals(caller)) {
                    count(frame, owner, caller);
                }
            }
        }
    }

    private void count(Frame frame, String owner, String caller) {
        balances.merge(owner, caller.equals(KNOWN) ? 1 : caller.equals(NOBODY) ? 0 : -1, Integer::sum);
        if (frame.method().endsWith(".main")) {
            withMainMethod.add(owner);
        }
    }

    private static String ownerOf(Frame frame) {
        if (OwnCode.isJdk(frame) || frame.type().isEmpty() || Libraries.isGenerated(frame.type())) {
            return NOBODY;
        }
        return Libraries.nameOf(frame.type()).isPresent() ? KNOWN : Libraries.ownerOf(frame.type());
    }

    OwnCode from(Optional<String> mainClass) {
        Set<String> owners = new TreeSet<>(withMainMethod);
        mainClass
                .filter(name -> !name.isEmpty() && !name.matches("(?i).*\\.([jwe]ar|java)"))
                .map(name -> name.substring(name.indexOf('/') + 1))
                .filter(type -> Libraries.nameOf(type).isEmpty())
                .map(Libraries::ownerOf)
                .filter(owner -> balances.isEmpty() || balances.containsKey(owner))
                .ifPresent(owners::add);
        // A main class in no package says nothing of the packages that belong with it.
        if (!Set.of(OwnCode.DEFAULT_PACKAGE).containsAll(owners)) {
            return new OwnCode(List.copyOf(owners), OwnCode.Basis.MAIN_CLASS);
        }
        boolean fromStacks = false;
        for (Map.Entry<String, Integer> balance : balances.entrySet()) {
            fromStacks |= balance.getValue() >= 0 && owners.add(balance.getKey());
        }
        return new OwnCode(
                List.copyOf(owners), fromStacks || owners.isEmpty() ? OwnCode.Basis.STACKS : OwnCode.Basis.MAIN_CLASS);
    }
}
