package dev.pauseline.benchmarks;

import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;

/** The floor: starts a JVM and looks at every byte of a file once. */
public final class NewlineScan {
    private NewlineScan() {}

    public static void main(String[] args) throws IOException {
        byte[] buffer = new byte[1 << 16];
        long lines = 0;
        try (InputStream in = new FileInputStream(args[0])) {
            for (int length = in.read(buffer); length >= 0; length = in.read(buffer)) {
                lines += newlinesIn(buffer, length);
            }
        }
        System.out.println(lines);
    }

    private static int newlinesIn(byte[] buffer, int length) {
        int count = 0;
        for (int i = 0; i < length; i++) {
            if (buffer[i] == '\n') {
                count++;
            }
        }
        return count;
    }
}
