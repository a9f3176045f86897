package dev.pauseline.parsers.live.reaching;

import dev.pauseline.model.text.Secrets;
import dev.pauseline.parsers.formats.capture.Entry;
import dev.pauseline.parsers.formats.capture.Entry.Property;
import dev.pauseline.parsers.live.finding.LocalJvm;
import java.io.IOException;
import java.io.StringReader;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.management.ObjectName;
import javax.management.openmbean.CompositeData;
import javax.management.openmbean.TabularData;

/** Asks a JVM what it is. Whatever could be a secret is masked here, before anything is kept. */
public final class Descriptions {

    private static final ObjectName SYSTEM = Connection.name("java.lang:type=OperatingSystem");

    /** A switch or a number. Flags that hold text can have spaces, and VM.flags prints them without quotes. */
    private static final Pattern FLAG = Pattern.compile("(?<!\\S)-XX:(?:([+-])(\\w+)|(\\w+)=(-?[\\d.]+))(?!\\S)");

    private static final Pattern PLAIN_ARGUMENT =
            Pattern.compile("-XX:[+-]\\w+|(-XX:\\w+=|-Xm[sxn]|-Xss)[\\d.]+[kKmMgGtT]?");

    /** Wanted even at their defaults, which VM.flags leaves out. */
    private static final List<String> KEY_FLAGS =
            List.of("ParallelGCThreads", "ConcGCThreads", "UseCompressedOops", "MaxHeapSize");

    private Descriptions() {}

    public static Entry.Description read(Connection connection, TargetClock clock, List<String> beans)
            throws IOException {
        Map<String, String> properties = new TreeMap<>();
        Optional<TabularData> system = connection.find(Connection.RUNTIME, "SystemProperties", TabularData.class);
        put(
                properties,
                Property.MAIN_CLASS,
                property(system, "sun.java.command").map(LocalJvm::mainOf));
        put(properties, Property.VERSION, property(system, "java.runtime.version"));
        put(properties, Property.VM_NAME, property(system, "java.vm.name"));
        put(properties, Property.SPECIFICATION, property(system, "java.specification.version"));
        put(
                properties,
                Property.PID,
                connection.find(Connection.RUNTIME, "Name", String.class).map(name -> name.split("@", 2)[0]));
        put(properties, Property.CPUS, connection.find(SYSTEM, "AvailableProcessors", Integer.class));
        put(properties, Property.PHYSICAL_MEMORY, connection.find(SYSTEM, "TotalPhysicalMemorySize", Long.class));

        List<String> arguments = Stream.of(connection.get(Connection.RUNTIME, "InputArguments", String[].class))
                .map(Secrets::maskArgument)
                .toList();
        return new Entry.Description(
                clock.originMillis(), clock.zone(), properties, beans, arguments, withKeyFlags(connection));
    }

    /** From commands that take no heap, which rules out the system properties. */
    public static Entry.Description readWithoutJmx(DiagnosticCommands jvm, long pid) throws IOException {
        String version = jvm.command("VM.version").orElse("");
        String launch = jvm.command("VM.command_line").orElse("");
        Map<String, String> properties = new TreeMap<>();
        put(properties, Property.PID, Optional.of(pid));
        put(properties, Property.MAIN_CLASS, find("^java_command: (.+)", launch).map(LocalJvm::mainOf));
        put(properties, Property.VM_NAME, find("^(.+) version ", version));
        put(properties, Property.VERSION, find(" version (.+)", version));
        put(properties, Property.SPECIFICATION, find("^JDK (\\d+)", version));
        // The arguments are not quoted, so a word of a secret value could pass for one. Only sizes and switches are
        // kept.
        List<String> arguments = Stream.of(
                        find("^jvm_args: (.+)", launch).orElse("").split(" ", -1))
                .filter(argument -> PLAIN_ARGUMENT.matcher(argument).matches())
                .map(Secrets::maskArgument)
                .toList();
        TargetClock clock = TargetClock.readWithoutJmx(jvm);
        return new Entry.Description(clock.originMillis(), clock.zone(), properties, List.of(), arguments, flags(jvm));
    }

    /** The first group of the first match in a command's answer. */
    public static Optional<String> find(String pattern, String text) {
        return Pattern.compile(pattern, Pattern.MULTILINE)
                .matcher(text)
                .results()
                .map(found -> found.group(1))
                .findFirst();
    }

    /** Those that are not at their defaults. */
    public static Map<String, String> flags(DiagnosticCommands jvm) throws IOException {
        Map<String, String> flags = new TreeMap<>();
        Matcher flag = FLAG.matcher(jvm.command("VM.flags").orElse(""));
        while (flag.find()) {
            if (flag.group(1) == null) {
                flags.put(flag.group(3), flag.group(4));
            } else {
                flags.put(flag.group(2), String.valueOf(flag.group(1).equals("+")));
            }
        }
        return flags;
    }

    private static Map<String, String> withKeyFlags(Connection connection) throws IOException {
        Map<String, String> flags = flags(connection);
        Stream<String> ofCollector = flags.containsKey("UseG1GC")
                ? Stream.of("MaxGCPauseMillis")
                : flags.containsKey("UseShenandoahGC") ? Stream.of("ShenandoahGCMode") : Stream.empty();
        for (String name : Stream.concat(KEY_FLAGS.stream(), ofCollector).toList()) {
            if (!flags.containsKey(name)) {
                connection.flag(name).ifPresent(value -> flags.put(name, value));
            }
        }
        return flags;
    }

    /** It takes some of the JVM's heap. */
    public static Optional<String> property(DiagnosticCommands jvm, String name) throws IOException {
        Properties all = new Properties();
        all.load(new StringReader(jvm.command("VM.system_properties").orElse("")));
        return Optional.ofNullable(all.getProperty(name));
    }

    private static Optional<String> property(Optional<TabularData> system, String name) {
        Optional<CompositeData> row = system.map(table -> table.get(new Object[] {name}));
        return row.map(found -> String.valueOf(found.get("value")));
    }

    private static void put(Map<String, String> properties, Property property, Optional<?> value) {
        value.ifPresent(found -> properties.put(property.key(), found.toString()));
    }
}
