package dev.pauseline.parsers.live.guarding;

import dev.pauseline.model.text.Units;
import java.io.File;
import java.nio.file.Path;

/** Whether the disk under a folder has room for what a JVM is about to write there. */
public final class DiskRoom {
    private DiskRoom() {}

    /**
     * @param folder as this process finds it
     * @param name of the folder, for people
     */
    public static void check(Path folder, String name, double neededBytes) throws Unavailable {
        File disk = folder.toFile();
        double free = (double) disk.getUsableSpace();
        if (disk.getTotalSpace() > 0 && free < neededBytes) {
            throw new Unavailable(
                    name + " has only " + Units.bytes(free) + " free, of the " + Units.bytes(neededBytes) + " needed");
        }
    }
}
