package dev.pauseline.parsers.live;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pauseline.parsers.live.finding.LocalJvm;
import dev.pauseline.parsers.live.reaching.Target;
import dev.pauseline.parsers.spi.RefusedInputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Addresses and main classes as text. Nothing here connects. */
class NamingTest {
    @Test
    void readsAPidAnAddressAndAUrl() throws RefusedInputException {
        assertThat(Target.parse("4312")).isEqualTo(new Target.Local(4312));
        assertThat(Target.parse(" [::1]:9010 ")).isEqualTo(new Target.Remote("[::1]", 9010, "jmxrmi", null, false));
        assertThat(Target.parse("service:jmx:rmi://localhost:1/jndi/rmi://localhost:1099/karaf-root"))
                .isEqualTo(new Target.Remote("localhost", 1099, "karaf-root", null, false));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "-1", "localhost", "localhost:70000", "service:jmx:rmi:///jndi/ldap://localhost:389/x"})
    void refusesOtherAddresses(String text) {
        assertThatThrownBy(() -> Target.parse(text)).isInstanceOf(RefusedInputException.class);
    }

    @Test
    void neverShowsAPassword() throws RefusedInputException {
        assertThatThrownBy(() -> Target.parse("me:secret@localhost:9010"))
                .message()
                .doesNotContain("secret");
        Target.Remote remote = (Target.Remote) Target.parse("localhost:9010");
        assertThat(remote.secured(new Target.Login("me", "secret"), true).toString())
                .doesNotContain("secret");
    }

    @ParameterizedTest
    @CsvSource({
        "com.shop.Orders --token abc, com.shop.Orders",
        "com.shop.Orders plugins/a.jar, com.shop.Orders",
        "shop/com.shop.Orders, com.shop.Orders",
        "orders.jar --token abc, orders.jar",
        "/opt/my shop/orders.jar b.jar, orders.jar"
    })
    void namesAJvmWithoutItsArguments(String command, String name) {
        assertThat(LocalJvm.mainOf(command)).isEqualTo(name);
    }
}
