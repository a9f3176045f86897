package dev.pauseline.model.text;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pauseline.model.jvm.JvmFact;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SecretsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            -Ddb.password=a=b                   | -Ddb.password=***
            -javaagent:/apm.jar=key=abc         | -javaagent:/apm.jar=***
            -agentlib:jdwp=address=5005         | -agentlib:jdwp=***
            -XX:OnError=curl -u me:pw           | -XX:OnError=***
            -XX:StartFlightRecording:name=x     | -XX:StartFlightRecording:name=***
            --password=abc                      | ***
            second-half-of-a-value              | ***
            -XX:MaxGCPauseMillis=50             | -XX:MaxGCPauseMillis=50
            -XX:+UseG1GC                        | -XX:+UseG1GC
            -XX:ShenandoahGCMode=generational   | -XX:ShenandoahGCMode=generational
            -Xmx4g                              | -Xmx4g
            -Xlog:gc*:file=gc.log               | -Xlog:gc*:file=gc.log
            """)
    void keepsOnlyWhatIsKnownToBeHarmless(String argument, String shown) {
        assertThat(Secrets.maskArgument(argument)).isEqualTo(shown);
    }

    @Test
    void masksTheProgramsOwnArguments() {
        assertThat(Secrets.maskFact(JvmFact.MAIN_CLASS, "app.jar --token abc")).isEqualTo("app.jar ***");
    }
}
