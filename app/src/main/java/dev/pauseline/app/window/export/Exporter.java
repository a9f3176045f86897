package dev.pauseline.app.window.export;

import java.util.Optional;

/** What the Export menu does with whatever a tab shows. */
public interface Exporter {
    void savePicture();

    void copyPicture();

    void saveReport();

    /** What its CSV holds, such as "Events"; empty if it has none. */
    Optional<String> csvName();

    void saveCsv();
}
