package dev.pauseline.parsers.formats.hotspot;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pauseline.model.build.Sample;
import dev.pauseline.model.series.DeduplicationField;
import dev.pauseline.parsers.spi.Line;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DeduplicationTest {
    /** As JDK 11, 17 and 25 print it. */
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "1280.0B->1216.0B(64.0B) avg 5.0% (0.265s, 0.265s) 0.035ms | 1280 | 64 | 0.035",
                "1/40.0B (new), 0/0.0B (deduped), avg 0.0%, 0.013ms of 0.021ms | 40 | 0 | 0.013",
                "21166 (inspected), 1044/25800.0B (new unknown), 20121/471.9K (deduped), total avg deduped/new unknown"
                        + " bytes 1872.8%, 471.9K (total deduped),25800.0B (total new unknown), 8.821ms of 8.870ms"
                        + " | 509026 | 483226 | 8.821"
            })
    void readsEachWordingAndNoCutOfIt(String figures, double newBytes, double saved, double millis) {
        String text = "Concurrent String Deduplication " + figures;
        Sample<DeduplicationField> pass = Deduplication.read(Line.of(text));
        assertThat(pass.get(DeduplicationField.NEW_BYTES)).isEqualTo(newBytes);
        assertThat(pass.get(DeduplicationField.SAVED_BYTES)).isEqualTo(saved);
        assertThat(pass.get(DeduplicationField.SECONDS)).isEqualTo(millis / 1e3);
        for (int end = 0; end < text.indexOf("ms"); end++) {
            assertThat(Deduplication.read(Line.of(text.substring(0, end)))).isNull();
        }
    }
}
