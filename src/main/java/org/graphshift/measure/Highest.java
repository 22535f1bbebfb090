package org.graphshift.measure;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntToDoubleFunction;

/** The first few of a ranking, in one pass and without sorting the rest. */
public final class Highest {
    private Highest() {}

    /** The indices with the highest positive scores, highest first; of equals, the lower index. */
    public static List<Integer> of(int size, int most, IntToDoubleFunction score) {
        List<Integer> top = new ArrayList<>();
        double bar = 0;
        for (int index = 0; index < size; index++) {
            double value = score.applyAsDouble(index);
            if (value > bar) {
                int place = top.size();
                while (place > 0 && score.applyAsDouble(top.get(place - 1)) < value) {
                    place--;
                }
                top.add(place, index);
                if (top.size() > most) {
                    top.remove(most);
                }
                bar = top.size() == most ? score.applyAsDouble(top.get(most - 1)) : 0;
            }
        }
        return top;
    }
}
