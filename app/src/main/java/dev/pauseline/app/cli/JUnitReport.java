package dev.pauseline.app.cli;

import dev.pauseline.app.cli.Answer.Status;
import dev.pauseline.app.format.LogText;
import java.io.IOException;
import java.io.OutputStream;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;

/** The answers of {@code pauseline check} as CI servers read test results: a suite for each run, a case for each option. */
final class JUnitReport {
    private final XMLStreamWriter xml;

    private JUnitReport(XMLStreamWriter xml) {
        this.xml = xml;
    }

    static void write(List<Answer> answers, OutputStream out) throws IOException {
        try {
            new JUnitReport(XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(out, "UTF-8")).write(answers);
        } catch (XMLStreamException failure) {
            throw new IOException(failure.getMessage(), failure);
        }
    }

    private void write(List<Answer> answers) throws XMLStreamException {
        xml.writeStartDocument("UTF-8", "1.0");
        open(0, "testsuites", "pauseline check");
        counts(answers);
        Map<String, List<Answer>> runs =
                answers.stream().collect(Collectors.groupingBy(Answer::run, LinkedHashMap::new, Collectors.toList()));
        for (Map.Entry<String, List<Answer>> run : runs.entrySet()) {
            open(1, "testsuite", run.getKey());
            counts(run.getValue());
            xml.writeAttribute("skipped", count(run.getValue(), Status.PASSED_OVER));
            for (Answer answer : run.getValue()) {
                testCase(answer);
            }
            close(1);
        }
        close(0);
        newLine(0);
        xml.flush();
    }

    private void counts(List<Answer> answers) throws XMLStreamException {
        xml.writeAttribute("tests", Integer.toString(answers.size()));
        xml.writeAttribute("failures", count(answers, Status.EXCEEDED));
        xml.writeAttribute("errors", count(answers, Status.UNKNOWN));
    }

    private static String count(List<Answer> answers, Status status) {
        return Long.toString(
                answers.stream().filter(answer -> answer.status() == status).count());
    }

    private void testCase(Answer answer) throws XMLStreamException {
        open(2, "testcase", answer.option());
        // Jenkins takes what follows the last dot for the class, which would be "log" for every run.
        xml.writeAttribute("classname", "pauseline." + text(answer.run()).replace('.', '_'));
        newLine(3);
        xml.writeStartElement(
                switch (answer.status()) {
                    case OK -> "system-out";
                    case EXCEEDED -> "failure";
                    case UNKNOWN -> "error";
                    case PASSED_OVER -> "skipped";
                });
        // Some servers show the message, and others the content.
        if (answer.status() != Status.OK) {
            xml.writeAttribute("message", text(answer.text()));
        }
        xml.writeCharacters(text(answer.text()));
        xml.writeEndElement();
        close(2);
    }

    /** Some reporters fail on a missing time. */
    private void open(int depth, String element, String name) throws XMLStreamException {
        newLine(depth);
        xml.writeStartElement(element);
        xml.writeAttribute("name", text(name));
        xml.writeAttribute("time", "0");
    }

    private void close(int depth) throws XMLStreamException {
        newLine(depth);
        xml.writeEndElement();
    }

    private void newLine(int depth) throws XMLStreamException {
        xml.writeCharacters("\n" + "  ".repeat(depth));
    }

    /** The writer escapes markup, but passes on characters that XML does not allow. */
    private static String text(String fromInput) {
        return LogText.oneLine(fromInput);
    }
}
