package org.graphshift.paper;

import java.util.Locale;
import org.graphshift.model.Blocks;
import org.graphshift.model.NetworkModel;
import org.graphshift.model.Price;

/** The networks of the paper's Table 1. */
enum Network {
    DOLPHINS(new Published("dolphin*", 62, 159, false, "dolphin.xml.gz from github.com/takanori-fujiwara/cnrl")),
    KARATE(new Published("karate*", 34, 78, false, "karate.xml.gz from github.com/takanori-fujiwara/cnrl")),
    RANDOM(new Drawn(Blocks.gilbert(100, 0.05, true))),
    PRICE(new Drawn(Price.withLinks(100, 3))),
    GNUTELLA(new Published("p2p-gnutella08*", 6301, 20_777, true, "p2p-Gnutella08.txt.gz from snap.stanford.edu/data")),
    PRICE_2(new Drawn(Price.withLinks(6301, 3))),
    ENHANCED_PRICE(new Drawn(new Price(6301, Price.ENHANCED_SHARES))),
    YEAST_AP_MS(new Published(
            "*combined*ap*ms*", 1622, 9070, false, "Combined-AP/MS from interactome.dfci.harvard.edu/S_cerevisiae")),
    YEAST_LC(new Published(
            "*lc?multiple*", 1536, 2844, false, "LC_multiple.txt from interactome.dfci.harvard.edu/S_cerevisiae")),
    SCHOOL_DAY_1(new Published(
            "sp_*school_day*1*.gexf*",
            236,
            5899,
            false,
            "the primary school's day 1, as GEXF, from sociopatterns.org")),
    SCHOOL_DAY_2(new Published(
            "sp_*school_day*2*.gexf*",
            238,
            5539,
            false,
            "the primary school's day 2, as GEXF, from sociopatterns.org"));

    /** Where a network comes from. */
    sealed interface Source {}

    record Drawn(NetworkModel model) implements Source {}

    /**
     * A public file.
     *
     * @param name a glob for its name in lower case
     * @param edges without self-loops
     */
    record Published(String name, int nodes, int edges, boolean directed, String where) implements Source {}

    @SuppressWarnings("ImmutableEnumChecker") // Both kinds are records of values.
    private final Source source;

    Network(Source source) {
        this.source = source;
    }

    Source source() {
        return source;
    }

    String label() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
