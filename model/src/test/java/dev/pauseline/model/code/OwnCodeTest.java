package dev.pauseline.model.code;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Stacks are written from the thread's first method to the top. */
class OwnCodeTest {
    private static final String REQUEST = "java.lang.Thread.run org.apache.catalina.core.StandardWrapperValve.invoke ";
    private static final String JACKSON = " com.fasterxml.jackson.databind.node.ArrayNode._add java.util.ArrayList.add";

    private static List<Frame> frames(String stack) {
        List<Frame> frames = new ArrayList<>(Stream.of(stack.split(" +"))
                .map(method -> method.equals("…") ? Frame.TRUNCATED : new Frame(method, 15))
                .toList());
        Collections.reverse(frames);
        return frames;
    }

    private static OwnCode guess(String mainClass, String... stacks) {
        CodeBuilder code = new CodeBuilder();
        Stream.of(stacks).forEach(stack -> code.stack(frames(stack)));
        return OwnCode.of(List.of(), Optional.of(mainClass), code.build().stacks());
    }

    private static Optional<String> nearest(String given, String stack) {
        return OwnCode.of(
                        List.of(given),
                        Optional.empty(),
                        new CodeBuilder().build().stacks())
                .nearest(frames(stack))
                .map(CodeLine::brief);
    }

    @ParameterizedTest
    @CsvSource({
        "com.example.shop.App, com.example",
        "shop/com.example.shop.App, com.example",
        "uk.co.acme.orders.Main, uk.co.acme",
        "io.github.ann.tool.Main, io.github.ann",
        "shop.web.Main, shop",
        "de.Main, de",
        "Main, (default)",
        "org.springframework.samples.petclinic.PetClinicApplication, org.springframework.samples"
    })
    void theMainClassNamesItsOwner(String mainClass, String owner) {
        OwnCode own = guess(mainClass);

        assertThat(own.packages()).containsExactly(owner);
        assertThat(own.basis()).isEqualTo(OwnCode.Basis.MAIN_CLASS);
        assertThat(own.hasClass(mainClass.replaceFirst(".*/", ""))).isTrue();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "org.springframework.boot.loader.launch.JarLauncher",
                "org.apache.catalina.startup.Bootstrap",
                "/opt/jetty/start.jar",
                "C:\\apps\\shop.WAR",
                "io.quarkus.runner.GeneratedMain",
                "com.vendor.NeverSampled",
                ""
            })
    void behindALauncherItIsWhatTheServerCallsAndNotWhatThatCalls(String mainClass) {
        OwnCode own = guess(
                mainClass,
                REQUEST + "com.acme.Orders.list net.rare.Csv.parse java.lang.String.split",
                "… net.rare.Csv.parse",
                REQUEST + "java.lang.reflect.Method.invoke billing.Invoices.send" + JACKSON);

        assertThat(own.packages()).containsExactly("billing", "com.acme");
        assertThat(own.basis()).isEqualTo(OwnCode.Basis.STACKS);
    }

    @Test
    void aMainMethodInTheStacksStandsForTheMainClassOfAJar() {
        OwnCode own = guess(
                "shop.jar",
                "org.springframework.boot.loader.launch.JarLauncher.main java.lang.reflect.Method.invoke com.acme.App.main",
                "java.lang.Thread.run net.rare.Pool.tidy");

        assertThat(own.packages()).containsExactly("com.acme");
    }

    @Test
    void aMainClassInNoPackageLeavesRoomForThePackagesBesideIt() {
        assertThat(guess("Main", "Main.main net.rare.Csv.parse", REQUEST + "com.acme.Orders.list")
                        .packages())
                .containsExactly("(default)", "com.acme");
    }

    @Test
    void aProductOfOthersHasNoOwnCode() {
        String stack = "kafka.Kafka.main org.apache.zookeeper.ClientCnxn.start com.sun.jmx.Names.of";
        OwnCode own = guess("kafka.Kafka", stack);

        assertThat(own.packages()).isEmpty();
        assertThat(own.nearest(frames(stack))).isEmpty();
    }

    @Test
    void namesTheNearestOwnFrameAndTheLibraryThatDidTheWork() {
        assertThat(nearest("com.acme", REQUEST + "com.acme.Web.price com.acme.PriceService.quote" + JACKSON))
                .contains("PriceService.quote:15, through Jackson");
        assertThat(nearest("com.acme", "com.acme.A.b net.rare.csv.Csv.parse javax.crypto.Cipher.init"))
                .contains("A.b:15, through net.rare");
        assertThat(nearest("com.acme", "com.acme.A.b com.sun.crypto.Aes.init java.util.Arrays.copyOf"))
                .contains("A.b:15");
        assertThat(nearest("com.acme", "com.acme.A.b org.jooq.Query.each com.acme.A.lambda$b$0"))
                .contains("A.lambda$b$0:15");
        assertThat(nearest("com.acme", REQUEST + "com.acmesoft.A.b")).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Prices$$SpringCGLIB$$0",
                "Prices$$EnhancerBySpringCGLIB$$5f1d2c",
                "Prices$$FastClassBySpringCGLIB$$5f1d2c",
                "Price$HibernateProxy$Xk2",
                "Prices_ClientProxy",
                "Prices_Subclass$$function$$1",
                "Prices$Proxy$_$$_WeldClientProxy",
                "$Prices$Definition$Intercepted",
                "$Proxy87"
            })
    void aProxyIsNoLineToChange(String proxy) {
        assertThat(nearest("com.acme", "com.acme.Web.price com.acme." + proxy + ".quote" + JACKSON))
                .contains("Web.price:15, through Jackson");
    }

    @Test
    void aFilterDoesNotAnswerForTheRequestsThatItPassesOn() {
        String filter = REQUEST + "com.acme.Auth.doFilter";

        assertThat(nearest("com.acme", filter + " org.apache.catalina.core.ApplicationFilterChain.doFilter" + JACKSON))
                .isEmpty();
        assertThat(nearest("com.acme", filter + JACKSON)).contains("Auth.doFilter:15, through Jackson");
    }

    @Test
    void theUserCanClaimALibraryOrOneClass() {
        assertThat(nearest("com.fasterxml", "com.acme.A.b" + JACKSON)).contains("ArrayNode._add:15");
        assertThat(nearest("Shop", "Shop$Cart.add ShopTools.copy")).contains("Shop$Cart.add:15, through ShopTools");
    }
}
