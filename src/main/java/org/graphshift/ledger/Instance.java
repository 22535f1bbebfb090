package org.graphshift.ledger;

/** How one running instance of the service is doing. */
public interface Instance {
    /** The state of its stream processing, such as RUNNING or REBALANCING. */
    String state();

    /** Whether it is processing. */
    boolean ready();

    /** Whether it holds a network's ledger at present. */
    boolean owns(String network);

    /** Everything that reached the input before this time has been filed; {@link Ledgers#NEVER} at first. */
    long drainedMillis();

    /** About how many input records no instance has read yet. */
    long lag();
}
