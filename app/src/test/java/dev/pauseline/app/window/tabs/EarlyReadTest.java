package dev.pauseline.app.window.tabs;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pauseline.parsers.files.ReadListener;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

class EarlyReadTest {
    @Test
    void itIsHandedOverOnceAndOnlyForItsOwnFiles() throws Exception {
        List<Path> log = List.of(Path.of("../parsers/src/test/resources/logs/jdk17-g1-remset.log.gz"));
        EarlyRead.begin(log);

        assertThat(EarlyRead.take(List.of(Path.of("other.log")))).isNull();
        EarlyRead early = EarlyRead.take(log);
        assertThat(early.await(ReadListener.NONE).runs().get(0).pauses().size()).isEqualTo(35);
        early.spool.close();
        assertThat(EarlyRead.take(log)).isNull();
    }
}
