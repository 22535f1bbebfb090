package org.graphshift.view;

import com.fasterxml.jackson.databind.JsonNode;
import java.time.Instant;
import java.time.LocalTime;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.TreeSet;
import org.graphshift.monitor.Json;
import org.jspecify.annotations.Nullable;

/**
 * The data of a report file. Numbers that stand for data are those of {@link Parcels}.
 *
 * @param neutral whether ids are replaced by labels
 * @param comparison null in the file of a stream, which has networks instead
 */
record Contents(
        int version,
        boolean neutral,
        List<Standing> standings,
        List<Network> networks,
        @Nullable Compared comparison,
        List<String> parcels) {
    static final int VERSION = 1;

    /**
     * What the file has of one network.
     *
     * @param reports lists of reports, by the start of the first in each
     * @param frames the windows that the file has in full, by their start
     * @param insights by the start of their window; empty if they are off
     * @param people everyone in the frames
     */
    record Network(
            String name,
            LocalTime dayStart,
            int timeline,
            List<JsonNode> alerts,
            Map<Instant, Integer> reports,
            Map<Instant, Integer> frames,
            Map<Instant, Integer> insights,
            List<Pair> pairs,
            Collection<String> people) {

        Network(String name, LocalTime dayStart, int timeline, List<JsonNode> alerts) {
            this(
                    name,
                    dayStart,
                    timeline,
                    alerts,
                    new TreeMap<>(),
                    new TreeMap<>(),
                    new TreeMap<>(),
                    new ArrayList<>(),
                    new TreeSet<>());
        }
    }

    /** A contrast of two windows. */
    record Pair(Instant target, Instant background, Packed packed) {}

    /** The outcome of {@code compare}, with the names of the target and the background. */
    record Compared(List<String> names, JsonNode report, Collection<String> people, Packed packed) {}

    /**
     * A scene, apart from its frames, which other scenes share.
     *
     * @param planes at each of the scene's alphas; null if there was no room for them
     */
    record Packed(int scene, List<Integer> frames, @Nullable Integer planes) {
        static Packed of(Pairing pairing, boolean withPlanes, Parcels parcels) {
            Scene scene = pairing.scene();
            Scene bare = new Scene(
                    scene.features(),
                    List.of(),
                    scene.communities(),
                    scene.samePeople(),
                    scene.sampleStep(),
                    scene.alphas(),
                    scene.plane());
            return new Packed(
                    parcels.add(bare),
                    scene.frames().stream().map(parcels::add).toList(),
                    withPlanes
                            ? parcels.add(
                                    scene.alphas().stream().map(pairing::plane).toList())
                            : null);
        }
    }

    String html() {
        return Page.offline(Json.text(this));
    }
}
