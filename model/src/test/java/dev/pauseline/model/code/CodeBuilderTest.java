package dev.pauseline.model.code;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;

class CodeBuilderTest {
    @Test
    void everyStackComesBackAndIsStoredOnce() {
        Random random = new Random(1);
        CodeBuilder code = new CodeBuilder();
        Map<List<Frame>, Integer> ids = new HashMap<>();
        for (int i = 0; i < 20_000; i++) {
            List<Frame> frames = random.ints(random.nextInt(8), 0, 6)
                    .mapToObj(n -> new Frame("a.B.m" + n / 2, n % 2))
                    .toList();
            int id = code.stack(frames);
            assertThat(ids.computeIfAbsent(frames, any -> id)).isEqualTo(id);
        }
        Stacks stacks = code.build().stacks();
        ids.forEach((frames, id) -> assertThat(stacks.frames(id)).isEqualTo(frames));
    }

    @Test
    void theSiteIsTheTopmostFrameOutsideTheJdk() {
        CodeBuilder code = new CodeBuilder();
        Frame copy = new Frame("java.util.Arrays.copyOf", 1);
        Frame own = new Frame("javalin.Page.render", 2);
        assertThat(code.origin(code.stack(List.of(copy, own, new Frame("a.Main.main", 3))), "", "")
                        .site())
                .isEqualTo(own);
        assertThat(code.origin(code.stack(List.of(copy, new Frame("sun.A.b", 1), Frame.TRUNCATED)), "", "")
                        .site())
                .isEqualTo(copy);
    }

    @Test
    void aSnapshotKeepsWhatIsDroppedLater() {
        CodeBuilder code = new CodeBuilder();
        Origin origin = code.origin(Stacks.EMPTY, "byte[]", "main");
        for (int second = 0; second < 3000; second++) {
            code.allocation(second, 1, origin);
            code.sampled(second, second + 1);
        }
        Code before = code.build();
        code.dropBefore(2500);
        assertThat(before.allocations().size()).isEqualTo(3000);
        assertThat(code.build().allocations().time(0)).isEqualTo(2500);
        assertThat(code.build().sampledSeconds(0, 3000)).isEqualTo(500);
    }
}
