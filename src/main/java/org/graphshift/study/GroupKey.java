package org.graphshift.study;

import java.util.Map;

/** One group, or the whole network. */
record GroupKey(String attribute, String group) {
    static final GroupKey EVERYONE = new GroupKey("", "");

    boolean isEveryone() {
        return attribute.isEmpty();
    }

    /** Whether someone with these groups belongs to it. */
    boolean holds(Map<String, String> groups) {
        return isEveryone() || group.equals(groups.get(attribute));
    }

    String words() {
        return isEveryone() ? "the network" : attribute + " " + group;
    }
}
