package dev.pauseline.parsers.read;

import dev.pauseline.model.Timeline;
import dev.pauseline.model.source.RunName;
import dev.pauseline.parsers.files.FileName;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Names the runs of a read as briefly as tells them apart: "gc.log", "app.log (orders-2)", "gc.log (run 3)". */
final class RunNames {
    private static final int MAX_SENDER_LENGTH = 60;

    record Origin(FileName file, String sender) {}

    private RunNames() {}

    static List<RunName> of(List<Origin> runs) {
        Map<String, Set<String>> filesByName = new HashMap<>();
        Map<FileName, Set<String>> sharedWords = new HashMap<>();
        Map<Origin, Integer> totals = new HashMap<>();
        for (Origin run : runs) {
            filesByName
                    .computeIfAbsent(run.file().simple(), name -> new HashSet<>())
                    .add(run.file().full());
            sharedWords
                    .computeIfAbsent(run.file(), file -> new HashSet<>(wordsOf(run)))
                    .retainAll(wordsOf(run));
            totals.merge(run, 1, Integer::sum);
        }
        Map<Origin, Integer> seen = new HashMap<>();
        List<RunName> names = new ArrayList<>();
        for (Origin run : runs) {
            String sender = distinctPart(run, sharedWords.getOrDefault(run.file(), Set.of()));
            int number = totals.getOrDefault(run, 1) > 1 ? seen.merge(run, 1, Integer::sum) : 0;
            String file =
                    distinctName(run.file(), filesByName.getOrDefault(run.file().simple(), Set.of()));
            names.add(new RunName(file, sender, number));
        }
        return names;
    }

    static Timeline unnumbered(Timeline run) {
        RunName name = run.source().name();
        return name.sender().isEmpty() ? run.withName(name.unnumbered()) : run;
    }

    /** The file's name with as many of its folders as its namesakes make necessary. */
    private static String distinctName(FileName file, Set<String> namesakes) {
        if (namesakes.size() < 2) {
            return file.simple();
        }
        String full = file.full();
        int from = file.path().length() - file.simple().length();
        while (from > 0) {
            from = Math.max(full.lastIndexOf('/', from - 2), full.lastIndexOf('\\', from - 2)) + 1;
            String ending = full.substring(from);
            if (namesakes.stream().filter(other -> other.endsWith(ending)).count() == 1) {
                return ending;
            }
        }
        return full;
    }

    private static String distinctPart(Origin run, Set<String> shared) {
        List<String> words = new ArrayList<>(wordsOf(run));
        words.removeIf(shared::contains);
        String sender = String.join(" ", words);
        return sender.length() > MAX_SENDER_LENGTH ? sender.substring(0, MAX_SENDER_LENGTH) + "…" : sender;
    }

    private static List<String> wordsOf(Origin run) {
        return List.of(run.sender().split(" ", -1));
    }
}
