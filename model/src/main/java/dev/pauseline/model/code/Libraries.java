package dev.pauseline.model.code;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** Tells by a class's name who published it. */
public final class Libraries {
    static final String JDK = "the JDK";

    /** A name and its packages. Those after "?" hold many libraries, each of which goes by its package. */
    private static final String KNOWN = """
            the JDK: java javax jdk sun com.sun org.w3c.dom org.xml.sax
            Jakarta EE: jakarta javax.servlet javax.ws javax.persistence javax.faces
            Spring: org.springframework org.aopalliance
            Tomcat: org.apache.catalina org.apache.tomcat org.apache.coyote org.apache.jasper org.apache.juli
            Jetty: org.eclipse.jetty org.mortbay
            Netty: io.netty org.jboss.netty
            Undertow: io.undertow org.xnio
            WildFly: org.jboss org.wildfly
            WebLogic: weblogic com.bea
            WebSphere: com.ibm.ws com.ibm.wsspi com.ibm.websphere io.openliberty
            GlassFish: org.glassfish com.sun.enterprise fish.payara
            Jersey: org.glassfish.jersey com.sun.jersey
            Quarkus: io.quarkus io.smallrye
            Micronaut: io.micronaut
            Helidon: io.helidon
            Dropwizard: io.dropwizard com.codahale
            Vert.x: io.vertx
            Javalin: io.javalin
            Ktor: io.ktor
            Play: play
            Akka: akka
            Reactor: reactor org.reactivestreams
            RxJava: io.reactivex rx
            gRPC: io.grpc
            OkHttp: okhttp3 okio retrofit2 com.squareup
            Feign: feign
            Jackson: com.fasterxml tools.jackson org.codehaus.jackson
            Gson: com.google.gson
            Protobuf: com.google.protobuf
            SnakeYAML: org.yaml
            Guava: com.google.common
            Guice: com.google.inject
            Caffeine: com.github.benmanes
            Ehcache: org.ehcache net.sf.ehcache
            Hazelcast: com.hazelcast
            Infinispan: org.infinispan org.jgroups
            Hibernate: org.hibernate
            MyBatis: org.apache.ibatis org.mybatis
            jOOQ: org.jooq
            HikariCP: com.zaxxer
            H2: org.h2
            the PostgreSQL driver: org.postgresql
            the MySQL driver: com.mysql org.mariadb
            the Oracle driver: oracle
            the SQL Server driver: com.microsoft.sqlserver
            the MongoDB driver: com.mongodb org.bson
            the Redis client: redis.clients io.lettuce org.redisson
            the AWS SDK: software.amazon com.amazonaws
            Kafka: org.apache.kafka kafka
            Lucene: org.apache.lucene
            Elasticsearch: org.elasticsearch co.elastic
            Apache Commons: org.apache.commons
            Apache HttpClient: org.apache.http org.apache.hc
            Log4j: org.apache.logging org.apache.log4j
            Logback: ch.qos
            SLF4J: org.slf4j
            Micrometer: io.micrometer
            OpenTelemetry: io.opentelemetry
            Thymeleaf: org.thymeleaf org.attoparser org.unbescape
            FreeMarker: freemarker
            JNA: com.sun.jna
            Kotlin: kotlin kotlinx
            Scala: scala
            Groovy: groovy org.codehaus.groovy
            Clojure: clojure
            ?: org.apache org.eclipse org.codehaus com.google com.ibm.jvm com.ibm.oti com.ibm.lang openj9 org.graalvm
            ?: com.intellij org.jetbrains org.gradle org.junit org.testng org.mockito org.openjdk picocli
            ?: net.bytebuddy javassist org.objectweb org.aspectj net.sf.cglib org.bouncycastle org.json org.joda
            ?: com.newrelic datadog com.datadog com.dynatrace com.appdynamics io.sentry io.prometheus org.jacoco
            ?: com.netflix com.alibaba com.azure com.datastax com.rabbitmq com.esotericsoftware com.lmax com.mchange
            ?: org.opensearch org.sqlite org.hsqldb org.flywaydb liquibase org.quartz org.antlr org.jsoup org.xerial
            ?: io.swagger org.springdoc io.github.resilience4j it.unimi org.HdrHistogram com.ctc com.thoughtworks
            """;

    private static final String UNNAMED = "?";
    private static final Map<String, String> NAMES = names();

    /** Frameworks put their proxies into the package of the class that they stand for. They have no source. */
    private static final Pattern GENERATED = Pattern.compile(
            "\\$\\$(Lambda|SpringCGLIB|EnhancerBy|FastClassBy|_jvst|_javassist|_Weld|OwbNormalScope|Quarkus|view\\d)"
                    + "|\\$(Proxy\\d|HibernateProxy|HibernateInstantiator|ByteBuddy|MockitoMock|Intercepted|Definition\\$"
                    + "|AjcClosure|quarkusrestinvoker)|(_ClientProxy|_Subclass)(\\$|$)");

    /** First parts of a reversed domain, besides the two letters of a country. */
    private static final Set<String> TOP_LEVELS = Set.of("com", "org", "net", "edu", "gov", "dev", "info", "biz");

    /** Second parts that many owners share, as in "uk.co" and "io.github". */
    private static final Set<String> SHARED = Set.of(
            "co",
            "com",
            "org",
            "net",
            "ac",
            "gov",
            "edu",
            "github",
            "gitlab",
            "bitbucket",
            "sf",
            "sourceforge",
            "apache",
            "eclipse",
            "codehaus",
            "google",
            "springframework");

    private Libraries() {}

    private static Map<String, String> names() {
        Map<String, String> names = new HashMap<>();
        KNOWN.lines().map(row -> row.split(": ", 2)).forEach(row -> {
            for (String name : row[1].split(" ", -1)) {
                names.put(name, row[0]);
            }
        });
        return Map.copyOf(names);
    }

    /** Empty unless the class is the JDK's or a well-known library's. */
    public static Optional<String> nameOf(String type) {
        for (int end = type.lastIndexOf('.'); end > 0; end = type.lastIndexOf('.', end - 1)) {
            String name = NAMES.get(type.substring(0, end));
            if (name != null) {
                return isApplication(type)
                        ? Optional.empty()
                        : Optional.of(name.equals(UNNAMED) ? ownerOf(type) : name);
            }
        }
        return Optional.empty();
    }

    /** Some live under a library's name, such as Spring's PetClinic and compiled JSP pages. */
    private static boolean isApplication(String type) {
        return type.contains(".samples.")
                || type.contains(".examples.")
                || type.contains(".demo.")
                || type.startsWith("org.apache.jsp.");
    }

    static boolean isGenerated(String type) {
        return (type.indexOf('$') >= 0 || type.indexOf('_') >= 0)
                && GENERATED.matcher(type).find();
    }

    /** The package that all code of the same owner shares: "com.example", "io.github.ann", or "shop". */
    static String ownerOf(String type) {
        List<String> parts = List.of(type.split("\\.", -1));
        if (parts.size() == 1) {
            return OwnCode.DEFAULT_PACKAGE;
        }
        boolean domain = parts.get(0).length() == 2 || TOP_LEVELS.contains(parts.get(0));
        int length = !domain ? 1 : SHARED.contains(parts.get(1)) ? 3 : 2;
        return String.join(".", parts.subList(0, Math.min(length, parts.size() - 1)));
    }
}
