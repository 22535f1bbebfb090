package org.graphshift.ledger;

import java.util.function.UnaryOperator;
import org.graphshift.ledger.SnapshotPart.Node;

/** Thins the parts of one window, in order, to what a person's contact list needs: ids, attributes and their edges. */
final class ContactListFilter implements UnaryOperator<SnapshotPart> {
    private final String person;
    private int nodes;
    private int place = -1;

    ContactListFilter(String person) {
        this.person = person;
    }

    @Override
    public SnapshotPart apply(SnapshotPart part) {
        for (Node node : part.nodes()) {
            place = node.id().equals(person) ? nodes : place;
            nodes++;
        }
        return part.with(
                part.nodes().stream().map(Node::withoutResults).toList(),
                part.edges().of(place));
    }
}
