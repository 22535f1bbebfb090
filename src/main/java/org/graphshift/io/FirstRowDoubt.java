package org.graphshift.io;

import java.util.List;
import org.graphshift.event.EdgeEvent;
import org.graphshift.event.Field;
import org.graphshift.event.Names;

/**
 * In an edge list of names, an unknown header such as {@code giver,taker} looks like any edge. It gives itself away by
 * joining two words that no other edge has, in a network where that is otherwise rare.
 */
final class FirstRowDoubt {
    private static final int MIN_ROWS = 5;

    private final ContactTable table;
    private final List<String> words;
    private long sightings;
    private boolean isInDoubt;

    FirstRowDoubt(ContactTable table, TableFormat format) {
        Row first = table.body().sample().get(0);
        this.table = table;
        this.words = List.of(
                Names.composed(first.cell(table.columns().of(Field.SOURCE))),
                Names.composed(first.cell(table.columns().of(Field.TARGET))));
        this.isInDoubt = format.hasHeader() == null
                && table.body().header().isEmpty()
                && table.body().sample().size() >= MIN_ROWS
                && first.cells().stream().noneMatch(Cells::isValue)
                && words.stream().allMatch(word -> word.matches("\\p{L}[\\p{L} _.]{2,}"))
                && table.body()
                                .overlap(
                                        table.columns().of(Field.SOURCE),
                                        table.columns().of(Field.TARGET))
                        > 0;
    }

    void see(EdgeEvent edge) {
        if (isInDoubt && (words.contains(edge.source()) || words.contains(edge.target()))) {
            isInDoubt = ++sightings == 1;
        }
    }

    void settle() {
        if (isInDoubt) {
            throw table.input()
                    .fault("its first row could be a header or an edge, since no other row has either of its two words;"
                            + " say which with --header or --no-header");
        }
    }
}
