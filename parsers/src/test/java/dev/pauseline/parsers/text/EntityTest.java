package dev.pauseline.parsers.text;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class EntityTest {
    @Test
    void decodesEachEntityOnce() {
        assertThat(Entity.decodeAll("8M-&gt;2M &#60;a&apos; &amp;lt; &other;")).isEqualTo("8M->2M <a' &lt; &other;");
    }
}
