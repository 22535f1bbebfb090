package org.graphshift.notify;

import static org.assertj.core.api.Assertions.assertThat;

import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.graphshift.detect.Severity;
import org.graphshift.notify.StandIn.Answer;
import org.graphshift.stream.Subscription.Item;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class CourierTest {
    private final Instant subscribed = Instant.parse("2024-02-06T01:00:00Z");
    private final StandIn receiver = new StandIn();
    private final MeterRegistry meters = new SimpleMeterRegistry();
    private Instant now = subscribed;
    private Courier courier = courier(List.of(), Severity.WARNING);

    @AfterEach
    void stop() {
        receiver.close();
    }

    @Test
    void eachChangeOfStatusIsToldOnceAndARevisionOfTheWordsNotAtAll() {
        Sample alert = Sample.raised("a", now);
        publish(alert, alert.with("summary", "Other words."));
        pass(Duration.ofDays(1));
        publish(alert.with("status", "stayed"), alert, alert.with("status", "stayed"));
        publish(alert.with("status", "withdrawn"));
        assertThat(told()).containsExactly("a raised", "a stayed", "a withdrawn");
    }

    @Test
    void historyPagesNobodyButYesterdaysAndFridaysFilesDo() {
        Sample old = Sample.raised("old file", now).ending(now.minus(Duration.ofDays(4)));
        publish(old, old.with("status", "passed"));
        publish(Sample.raised("recomputed", now).with("recomputed", true));
        publish(Sample.raised("before the receiver was added", now.minusSeconds(1)));
        publish(Sample.raised("yesterday", now).ending(now.minus(Duration.ofHours(9))));
        publish(Sample.raised("friday", now).ending(now.minus(Duration.ofHours(57))));
        assertThat(told()).containsExactly("yesterday raised", "friday raised");
    }

    @Test
    void recomputingMuchLaterOnlyClosesWhatWasStillOpen() {
        Sample settled = Sample.raised("settled", now);
        Sample open = Sample.raised("open", now);
        publish(settled, settled.with("status", "passed"), open);
        receiver.accepted.clear();
        pass(Duration.ofDays(30));
        publish(open.with("severity", "critical"), settled.with("status", "withdrawn"));
        publish(open.with("status", "withdrawn"), open.with("raisedAt", now).with("recomputed", true));
        assertThat(told()).containsExactly("open withdrawn");
    }

    @Test
    void routesGoByNetworkAndSeverityAndWhatWasToldIsAlwaysResolved() {
        courier = courier(List.of("ward"), Severity.CRITICAL);
        Sample alert = Sample.raised("a", now).with("network", "ward");
        publish(Sample.raised("elsewhere", now).with("severity", "critical"), alert);
        assertThat(told()).isEmpty();
        publish(alert.with("severity", "critical"), alert, alert.with("status", "passed"));
        assertThat(told()).containsExactly("a raised", "a passed");
    }

    @Test
    void anAlertThatGetsWorseOrIsAcknowledgedIsToldAgainWithoutTheNote() {
        Sample critical = Sample.raised("a", now).with("severity", "critical");
        publish(Sample.raised("a", now), critical, critical.acknowledged(), critical.acknowledged());
        assertThat(told()).containsExactly("a raised", "a raised", "a acknowledged");
        assertThat(receiver.accepted)
                .extracting(each -> each.headers().getFirst("webhook-id"))
                .doesNotHaveDuplicates();
        assertThat(receiver.accepted).noneMatch(each -> each.body().contains("p17"));
    }

    @Test
    void anAlertOutlastsDaysOfOutageEvenIfCompactionTookItsFirstRecord() {
        Item raised = item(Sample.raised("a", now), false);
        Sample other = Sample.raised("b", now);
        pass(Duration.ofDays(1));
        Item stayed = item(other.with("status", "stayed"), false);
        pass(Duration.ofDays(5));
        assertThat(courier.offer(raised) && courier.offer(stayed)).isTrue();
        assertThat(told()).containsExactly("a raised", "b stayed");
    }

    @Test
    void restartsAtAnyPointChangeNothingOfWhatIsTold() {
        Random random = new Random(7);
        List<String> statuses = List.of("raised", "raised", "stayed", "passed", "withdrawn");
        List<Sample> records = IntStream.range(0, 60)
                .mapToObj(i -> Sample.raised("a" + random.nextInt(8), now)
                        .with("status", statuses.get(random.nextInt(5)))
                        .with("severity", random.nextBoolean() ? "warning" : "critical"))
                .toList();
        records.forEach(this::publish);
        List<String> undisturbed = told();
        receiver.accepted.clear();
        for (int next = 0; next < records.size(); next++) {
            if (next == 0 || random.nextInt(3) == 0) {
                courier.restart();
                records.subList(0, next).forEach(record -> courier.offer(item(record, true)));
            }
            publish(records.get(next));
        }
        assertThat(told()).hasSizeGreaterThan(20).isEqualTo(undisturbed);
    }

    @Test
    void attemptsComeEverMoreSlowlyUnderOneIdUntilOneSucceeds() {
        receiver.answer(503);
        Item item = item(Sample.raised("a", now), false);
        assertThat(secondsOfAttempts(item, 200)).containsExactly(0, 1, 3, 7, 15, 31, 63, 123, 183);
        assertThat(meters.get("graphshift.notifications.waiting.seconds")
                        .gauge()
                        .value())
                .isEqualTo(200);

        receiver.answer(200);
        pass(Duration.ofMinutes(1));
        assertThat(courier.offer(item)).isTrue();
        assertThat(receiver.refused)
                .extracting(each -> each.headers().getFirst("webhook-id"))
                .containsOnly(receiver.accepted.get(0).headers().getFirst("webhook-id"));
        assertThat(meters.get("graphshift.notifications.waiting.seconds")
                        .gauge()
                        .value())
                .isZero();
        assertThat(count("failed.attempts")).isEqualTo(9);
        assertThat(count("delivered")).isEqualTo(1);
    }

    @Test
    void retryAfterIsObeyedInSecondsAndAsADateAndUpToAnHour() {
        Item item = item(Sample.raised("a", now), false);
        askToWait("90");
        assertThat(secondsOfAttempts(item, 180)).containsExactly(0, 90);
        askToWait(DateTimeFormatter.RFC_1123_DATE_TIME.format(
                Instant.now().plusSeconds(600).atOffset(ZoneOffset.UTC)));
        assertThat(secondsOfAttempts(item, 500)).containsExactly(0);
        pass(Duration.ofSeconds(100));
        askToWait("999999999999999999");
        assertThat(secondsOfAttempts(item, 3601)).containsExactly(0, 3600);
    }

    @Test
    void aMessageThatTheReceiverObjectsToGivesWayAfterAnHourAndAnyOtherAfterAWeek() {
        for (Map.Entry<Integer, Duration> each :
                Map.of(400, Duration.ofHours(1), 401, Duration.ofDays(7)).entrySet()) {
            receiver.answer(each.getKey());
            pass(Duration.ofMinutes(1));
            Item item = item(Sample.raised("a" + each.getKey(), now), false);
            assertThat(courier.offer(item)).isFalse();
            pass(each.getValue());
            assertThat(courier.offer(item)).isFalse();
            pass(Duration.ofSeconds(1));
            assertThat(courier.offer(item)).isTrue();
        }
        assertThat(count("dropped")).isEqualTo(2);
    }

    @Test
    void aRecordThatSomeoneElseWroteHoldsNothingUp() {
        for (String foreign : List.of("", "hello", "null", "[]", "{}", "{\"network\": \"ward\"}")) {
            assertThat(courier.offer(new Item(foreign.getBytes(StandardCharsets.UTF_8), now, false, subscribed)))
                    .isTrue();
        }
        assertThat(told()).isEmpty();
    }

    private Courier courier(List<String> networks, Severity severity) {
        Route route = new Route("webhook", new Webhook(receiver.url(), Sample.SECRET), networks, severity, false);
        return new Courier(route, Sample.LINKS, Sample.WITHIN, () -> now, meters);
    }

    private void askToWait(String retryAfter) {
        receiver.behaviour = request -> new Answer(429, "rate_limited", Map.of("Retry-After", retryAfter));
    }

    /** Offers an item once a second. */
    private List<Integer> secondsOfAttempts(Item item, int seconds) {
        List<Integer> attempts = new ArrayList<>();
        for (int second = 0; second < seconds; second++) {
            int before = receiver.refused.size();
            assertThat(courier.offer(item)).isFalse();
            if (receiver.refused.size() > before) {
                attempts.add(second);
            }
            pass(Duration.ofSeconds(1));
        }
        return attempts;
    }

    private void publish(Sample... records) {
        for (Sample record : records) {
            assertThat(courier.offer(item(record, false))).isTrue();
        }
    }

    private Item item(Sample record, boolean handled) {
        return new Item(record.json(), now, handled, subscribed);
    }

    private void pass(Duration time) {
        now = now.plus(time);
    }

    private double count(String name) {
        return meters.get("graphshift.notifications." + name).counter().count();
    }

    private List<String> told() {
        return receiver.accepted.stream()
                .map(StandIn.Request::json)
                .map(event -> event.at("/data/id").asText()
                        + event.get("type").asText().replace("alert.", " "))
                .toList();
    }
}
