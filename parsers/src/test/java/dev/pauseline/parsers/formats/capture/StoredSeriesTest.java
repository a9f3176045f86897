package dev.pauseline.parsers.formats.capture;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pauseline.model.build.Sample;
import dev.pauseline.model.series.HeapField;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class StoredSeriesTest {
    static List<String> seriesOfTheModel() throws IOException {
        try (Stream<Path> files = Files.list(Path.of("../model/src/main/java/dev/pauseline/model/series"))) {
            return files.map(file -> file.getFileName().toString().replace(".java", ""))
                    .filter(name -> name.endsWith("Field"))
                    .toList();
        }
    }

    @ParameterizedTest
    @MethodSource("seriesOfTheModel")
    void storesEveryFieldOfEverySeries(String name) throws Exception {
        Class<?> fields = Class.forName(HeapField.class.getPackageName() + "." + name);
        Sample<?> sample = StoredSeries.of(fields).blank();

        assertThat(sample.fields()).isEqualTo(fields);
        assertComesBack(sample);
    }

    private static <F extends Enum<F>> void assertComesBack(Sample<F> sample) throws IOException {
        for (F field : sample.fields().getEnumConstants()) {
            sample.set(field, field.ordinal() + 0.25);
        }
        String line = EntryCodec.encode(new Entry.Reading(7.5, sample.label("worker 1")));

        Entry.Reading read = (Entry.Reading) EntryCodec.decode(line).orElseThrow();
        assertThat(read.time()).isEqualTo(7.5);
        assertThat(read.sample()).usingRecursiveComparison().isEqualTo(sample);
    }
}
