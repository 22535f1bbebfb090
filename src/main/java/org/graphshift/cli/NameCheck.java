package org.graphshift.cli;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.graphshift.event.BadInputException;
import org.graphshift.event.NodeUpdate;
import org.graphshift.event.NodeUpdateJson;
import org.graphshift.monitor.MonitorSettings;
import org.graphshift.monitor.NetworkSettings;
import org.graphshift.study.Limit;
import org.jspecify.annotations.Nullable;

/**
 * Finds the attributes and groups that a network's settings name and its nodes lack. The service cannot refuse such
 * settings, as {@code analyze} does, because attributes may come later.
 */
final class NameCheck {
    private final NetworkSettings settings;

    /** By network, the first update with each attribute, and with each group that a limit names. */
    private final Map<String, Map<Limit.Side, NodeUpdate>> examples = new HashMap<>();

    private final Set<String> checked = new HashSet<>();

    NameCheck(NetworkSettings settings) {
        this.settings = settings;
    }

    /** Whether any settings name an attribute, so that the nodes topic is worth reading. */
    boolean needed() {
        return Stream.concat(Stream.of(settings.shared()), settings.named().values().stream())
                .anyMatch(each -> mistake(each, List.of()) != null);
    }

    /** Takes a value of the nodes topic. */
    void add(byte[] json) {
        NodeUpdate update;
        try {
            update = NodeUpdateJson.parse(json);
        } catch (BadInputException e) {
            // The monitor rejects it, and says why.
            return;
        }
        Map<Limit.Side, NodeUpdate> own = examples.computeIfAbsent(update.network(), unused -> new HashMap<>());
        List<Limit> limits = settings.of(update.network()).study().limits();
        update.attributes().forEach((name, value) -> {
            Limit.Side group = new Limit.Side(name, value);
            boolean limited =
                    limits.stream().anyMatch(limit -> group.equals(limit.first()) || group.equals(limit.second()));
            own.putIfAbsent(limited ? group : new Limit.Side(name, ""), update);
        });
    }

    /** What is wrong with a network's settings, the first time that it is asked; otherwise null. */
    @Nullable
    String once(String network) {
        return checked.add(network)
                ? mistake(
                        settings.of(network),
                        List.copyOf(examples.getOrDefault(network, Map.of()).values()))
                : null;
    }

    private static @Nullable String mistake(MonitorSettings settings, List<NodeUpdate> nodes) {
        try {
            settings.checkNames(nodes);
            return null;
        } catch (BadInputException e) {
            return e.getMessage();
        }
    }
}
