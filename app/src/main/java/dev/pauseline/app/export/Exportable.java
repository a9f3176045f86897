package dev.pauseline.app.export;

import java.io.IOException;
import java.io.OutputStream;

/** A view of several runs or of a heap dump, as a picture and as an HTML page. */
public interface Exportable {

    Paintable picture();

    void writeReport(OutputStream out) throws IOException;
}
