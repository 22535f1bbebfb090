package org.graphshift.benchmark;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.net.ConnectException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Locale;
import org.graphshift.stream.EmbeddedBroker;

/** Times the commands and endpoints that users call from day to day, on one network. */
record Everyday(Path folder, Workloads workloads, int people, int days) {
    private static final HttpClient CLIENT = HttpClient.newHttpClient();

    void run() throws IOException, InterruptedException {
        System.out.printf(Locale.ROOT, "%,d people for %d days%n", people, days);
        Path events = workloads.events(1, people, days);
        time("analyze", "analyze", events);
        time("analyze --report", "analyze", events, "--report", folder.resolve("report.html"));
        time("analyze --export", "analyze", events, "--export", Files.createTempDirectory(folder, "export"));
        time("contacts, in the file", "contacts", events, "--person=p7");
        try (EmbeddedBroker broker = EmbeddedBroker.start(Files.createTempDirectory(folder, "broker"), 0)) {
            service(events, "--bootstrap-servers=" + broker.bootstrapServers());
        }
    }

    private void service(Path events, String servers) throws IOException, InterruptedException {
        int port = freePort();
        String root = "http://127.0.0.1:" + port;
        Path data = Files.createTempDirectory(folder, "data");
        long startNanos = System.nanoTime();
        Process monitor = new ProcessBuilder(Timed.graphshift("run", servers, "--port", port, "--data-dir", data))
                .redirectOutput(Redirect.DISCARD)
                .redirectError(Redirect.DISCARD)
                .start();
        try {
            while (monitor.isAlive() && status(root + "/health/ready") != 200) {
                Thread.sleep(50);
            }
            System.out.printf(Locale.ROOT, "%-56s %6.2f s%n", "run, until ready", secondsSince(startNanos));
            time("send, until the last report", "send", events, servers);
            time("status", "status", servers);
            time("contacts, in the monitor", "contacts", "--network=w0", "--person=p7", servers);
            for (String path : endpoints()) {
                System.out.printf(
                        Locale.ROOT,
                        "%-56s %6.3f s, then %.3f s%n",
                        "GET " + path.replaceFirst("\\?.*", ""),
                        seconds(root + path),
                        seconds(root + path));
            }
            time("erase --person", "erase", "w0", "--person=p7", servers);
        } finally {
            monitor.destroyForcibly().onExit().join();
        }
    }

    private List<String> endpoints() {
        String network = "/api/networks/w0/";
        String pair = "?target=" + Workloads.START.plus(days - 1L, ChronoUnit.DAYS) + "&background="
                + Workloads.START.plus(days - 2L, ChronoUnit.DAYS);
        return List.of(
                "/",
                "/metrics",
                "/api/overview",
                "/api/networks",
                "/api/alerts",
                network + "windows",
                network + "timeline",
                network + "contrast" + pair,
                network + "plane" + pair + "&alpha=3",
                network + "people?search=7",
                network + "features?person=p7",
                network + "contacts?person=p7");
    }

    private static void time(String work, Object... args) throws IOException, InterruptedException {
        Timed.run(Timed.graphshift(args)).print(work, "", null);
    }

    private static double seconds(String url) throws IOException, InterruptedException {
        long startNanos = System.nanoTime();
        if (status(url) != 200) {
            throw new IllegalStateException("failed: " + url);
        }
        return secondsSince(startNanos);
    }

    /** Of an answer that is compressed, as a browser asks for it; 0 while nothing listens. */
    private static int status(String url) throws IOException, InterruptedException {
        HttpRequest request = HttpRequest.newBuilder(URI.create(url))
                .header("Accept-Encoding", "gzip")
                .build();
        try {
            return CLIENT.send(request, BodyHandlers.discarding()).statusCode();
        } catch (ConnectException e) {
            return 0;
        }
    }

    private static double secondsSince(long startNanos) {
        return (System.nanoTime() - startNanos) / 1e9;
    }

    private static int freePort() throws IOException {
        try (ServerSocket socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            return socket.getLocalPort();
        }
    }
}
