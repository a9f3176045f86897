package dev.pauseline.benchmarks.verdicts;

import static java.nio.charset.StandardCharsets.UTF_8;

import jakarta.servlet.http.HttpServlet;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.LinkedHashMap;
import java.util.Map;
import org.eclipse.jetty.ee10.servlet.ServletContextHandler;
import org.eclipse.jetty.server.Server;

/** A Jetty server over an H2 database, with one client on loopback. Its arguments are HABIT, SECONDS, MEGABYTES and, if not the usual, REQUESTS a second. */
public final class Shop extends HttpServlet {
    enum Habit {
        /** The database holds MEGABYTES, and nothing else is kept. */
        CATALOGUE,
        /** A cache of pages fills to MEGABYTES, and then only replaces them. */
        BOUNDED_CACHE,
        /** Each request opens a session that never expires. */
        SESSIONS,
        /** Each request is logged in a table that is never emptied. */
        AUDIT_TABLE
    }

    private static final int USUAL_REQUESTS_A_SECOND = 200;
    private static final int ROWS_A_PAGE = 40;
    private static final int ROW_BYTES = 1000;

    private final Habit habit;
    private final int rows;
    private final Connection database = DriverManager.getConnection("jdbc:h2:mem:shop");
    private final Map<Integer, String> pages;

    private Shop(Habit habit, int megabytes) throws SQLException {
        this.habit = habit;
        rows = 1000 * (habit == Habit.CATALOGUE ? megabytes : 5);
        pages = new LinkedHashMap<>() {
            @Override
            protected boolean removeEldestEntry(Map.Entry<Integer, String> eldest) {
                return size() > (megabytes << 20) / (ROWS_A_PAGE * ROW_BYTES);
            }
        };
        try (Statement statement = database.createStatement()) {
            statement.execute("create table item(id int primary key, description varchar)");
            statement.execute("create table audit(id int primary key, page varchar)");
            for (int from = 0; from < rows; from += 1000) {
                statement.execute("insert into item select x, rpad(x, " + (ROW_BYTES - 100)
                        + ", 'x') from system_range(" + from + ", " + (from + 999) + ")");
            }
        }
    }

    public static void main(String[] args) throws Exception {
        Server server = new Server(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0));
        ServletContextHandler context = new ServletContextHandler(ServletContextHandler.SESSIONS);
        context.addServlet(new Shop(Habit.valueOf(args[0]), Integer.parseInt(args[2])), "/");
        server.setHandler(context);
        server.start();
        int requestsASecond = args.length > 3 ? Integer.parseInt(args[3]) : USUAL_REQUESTS_A_SECOND;
        long start = System.nanoTime();
        long length = Long.parseLong(args[1]) * 1_000_000_000L;
        for (int request = 0; System.nanoTime() - start < length; request++) {
            try (InputStream page =
                    URI.create(server.getURI() + "?n=" + request).toURL().openStream()) {
                page.readAllBytes();
            }
            Thread.sleep(Math.max(0, request * 1000L / requestsASecond - (System.nanoTime() - start) / 1_000_000));
        }
        server.stop();
    }

    @Override
    protected synchronized void doGet(HttpServletRequest request, HttpServletResponse response) throws IOException {
        int number = Integer.parseInt(request.getParameter("n"));
        try {
            String page = page(number * 31 % (rows - ROWS_A_PAGE));
            switch (habit) {
                case CATALOGUE -> {}
                case BOUNDED_CACHE -> pages.put(number, page);
                case SESSIONS -> request.getSession().setAttribute("basket", page.substring(page.length() / 2));
                case AUDIT_TABLE -> audit(number, page.substring(page.length() / 2));
            }
            response.getOutputStream().write(page.getBytes(UTF_8));
        } catch (SQLException failure) {
            throw new IOException(failure);
        }
    }

    private String page(int first) throws SQLException {
        StringBuilder page = new StringBuilder();
        try (PreparedStatement query = database.prepareStatement(
                "select description from item where id >= ? order by id limit " + ROWS_A_PAGE)) {
            query.setInt(1, first);
            try (ResultSet items = query.executeQuery()) {
                while (items.next()) {
                    page.append("<li>").append(items.getString(1)).append("</li>");
                }
            }
        }
        return page.toString();
    }

    private void audit(int number, String page) throws SQLException {
        try (PreparedStatement insert = database.prepareStatement("insert into audit values (?, ?)")) {
            insert.setInt(1, number);
            insert.setString(2, page);
            insert.execute();
        }
    }
}
