package dev.pauseline.parsers.live.reaching;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.InvalidClassException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.util.List;
import java.util.PriorityQueue;
import javax.management.BadAttributeValueExpException;
import javax.naming.Reference;
import org.junit.jupiter.api.Test;

class JmxSerialFilterTest {
    @Test
    void letsOnlyJmxDataBeDeserialised() throws Exception {
        JmxSerialFilter.install();

        assertThat(copy(Connection.RUNTIME)).isEqualTo(Connection.RUNTIME);
        for (Object foreign :
                List.of(new PriorityQueue<>(), new Reference("x"), new BadAttributeValueExpException(""))) {
            assertThatThrownBy(() -> copy(foreign)).isInstanceOf(InvalidClassException.class);
        }
    }

    @SuppressWarnings("BanSerializableRead")
    private static Object copy(Object object) throws Exception {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
            out.writeObject(object);
        }
        return new ObjectInputStream(new ByteArrayInputStream(bytes.toByteArray())).readObject();
    }
}
