package org.graphshift.examples;

import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.graphshift.api.Contact;
import org.graphshift.api.MonitorConfig;
import org.graphshift.api.NetworkMonitor;
import org.graphshift.monitor.WindowReport;

/** Watches 60 people in three teams, which stop keeping apart after five weeks. */
public final class MonitorWithoutKafka {
    private static final Instant START = Instant.parse("2024-01-01T00:00:00+01:00");

    private MonitorWithoutKafka() {}

    public static void main(String[] args) {
        NetworkMonitor monitor = new NetworkMonitor(
                MonitorConfig.builder().zone(ZoneId.of("Europe/Paris")).build());
        for (int day = 0; day < 40; day++) {
            for (Contact contact : contactsOf(day)) {
                monitor.add(contact);
            }
            for (WindowReport report : monitor.closeUntil(midnight(day + 1))) {
                report.alerts().forEach(alert -> System.out.println(report.windowStart() + " " + alert.summary()));
            }
        }
    }

    private static Instant midnight(int day) {
        return START.plus(Duration.ofDays(day));
    }

    private static List<Contact> contactsOf(int day) {
        Random random = new Random(day);
        double straying = day < 35 ? 0.05 : 0.6;
        return Stream.generate(() -> {
                    int one = random.nextInt(60);
                    int other =
                            random.nextDouble() < straying ? random.nextInt(60) : one / 20 * 20 + random.nextInt(20);
                    return Contact.of(midnight(day).plusSeconds(random.nextInt(86_400)), "p" + one, "p" + other);
                })
                .limit(400)
                .toList();
    }
}
