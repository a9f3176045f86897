package dev.pauseline.installer;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OneJarLauncherTest {
    @ParameterizedTest
    @CsvSource({
        "Linux, amd64, linux",
        "Linux, aarch64, linux-aarch64",
        "Windows 11, amd64, win",
        "Windows 10, x86, win-x86",
        "Mac OS X, x86_64, mac",
        "Mac OS X, aarch64, mac-aarch64",
        "z/OS, s390x, zos-s390x"
    })
    void eachProcessorHasItsOwnLibraries(String system, String processor, String classifier) {
        assertThat(OneJarLauncher.platform(system, processor)).isEqualTo(classifier);
    }
}
