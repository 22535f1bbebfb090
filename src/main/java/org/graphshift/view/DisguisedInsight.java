package org.graphshift.view;

import static java.util.Comparator.comparing;
import static java.util.Comparator.comparingDouble;

import java.util.List;
import org.graphshift.insight.Insight;
import org.graphshift.insight.Insight.Change;
import org.graphshift.insight.Insight.Member;
import org.graphshift.insight.Insight.Peer;
import org.graphshift.insight.Insight.Person;
import org.graphshift.insight.Insight.PredictedContact;
import org.graphshift.insight.Insight.PredictedGroup;

/** An insight as a report file holds it. Whatever was in the order of ids comes in that of their labels. */
record DisguisedInsight(Disguise disguise) {
    Insight of(Insight insight) {
        return insight.with(
                null,
                insight.nodes().stream()
                        .map(this::person)
                        .sorted(comparing(Person::node))
                        .toList(),
                insight.predictedContacts().stream()
                        .map(pair -> new PredictedContact(
                                labels(pair.nodes()), pair.score(), pair.sharedContacts(), pair.metBefore()))
                        .sorted(comparingDouble((PredictedContact pair) -> -pair.score())
                                .thenComparing(pair -> pair.nodes().toString()))
                        .toList(),
                insight.predictedGroups().stream()
                        .filter(group -> disguise.shows(group.attribute()))
                        .map(this::group)
                        .sorted(comparing(PredictedGroup::attribute).thenComparing(PredictedGroup::group))
                        .toList(),
                insight.communityChanges().stream()
                        .map(change -> new Change(
                                change.kind(), change.summary(), change.from(), change.to(), labels(change.nodes())))
                        .toList());
    }

    private Person person(Person person) {
        List<Peer> peers = person.similar().nodes().stream()
                .map(peer -> new Peer(disguise.label(peer.node()), peer.similarity()))
                .sorted(comparingDouble((Peer peer) -> -peer.similarity()).thenComparing(Peer::node))
                .toList();
        return new Person(disguise.label(person.node()), person.community(), null, new Insight.Similar(peers));
    }

    private PredictedGroup group(PredictedGroup group) {
        return new PredictedGroup(
                group.attribute(),
                disguise.group(group.attribute(), group.group()),
                group.nodes().stream()
                        .map(member -> new Member(disguise.label(member.node()), member.share()))
                        .sorted(comparingDouble((Member member) -> -member.share())
                                .thenComparing(Member::node))
                        .toList());
    }

    private List<String> labels(List<String> ids) {
        return ids.stream().map(disguise::label).sorted().toList();
    }
}
