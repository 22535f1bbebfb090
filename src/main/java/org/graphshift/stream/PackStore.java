package org.graphshift.stream;

import java.util.Map;
import java.util.Objects;
import org.apache.kafka.streams.processor.StateStore;
import org.apache.kafka.streams.processor.StateStoreContext;
import org.apache.kafka.streams.state.StoreBuilder;
import org.jspecify.annotations.Nullable;

/**
 * Lets two processors of a task share its {@link PackBuffer}. It needs no log: the buffer is empty at every commit, and
 * is dropped with a transaction that fails.
 */
final class PackStore implements StateStore {
    static final String NAME = "pack-buffer";

    private final Pseudonyms pseudonyms;
    private @Nullable PackBuffer buffer;

    private PackStore(Pseudonyms pseudonyms) {
        this.pseudonyms = pseudonyms;
    }

    PackBuffer buffer() {
        return Objects.requireNonNull(buffer, "the store is closed");
    }

    @Override
    public String name() {
        return NAME;
    }

    @Override
    public void init(StateStoreContext context, StateStore root) {
        buffer = new PackBuffer(pseudonyms);
        context.register(root, (key, value) -> {});
    }

    @Override
    public void close() {
        buffer = null;
    }

    @Override
    public boolean persistent() {
        return false;
    }

    @Override
    public boolean isOpen() {
        return buffer != null;
    }

    /** Builds one store per task. */
    record Builder(Pseudonyms pseudonyms) implements StoreBuilder<PackStore> {
        @Override
        public PackStore build() {
            return new PackStore(pseudonyms);
        }

        @Override
        public String name() {
            return NAME;
        }

        @Override
        public boolean loggingEnabled() {
            return false;
        }

        @Override
        public Map<String, String> logConfig() {
            return Map.of();
        }

        @Override
        public Builder withCachingEnabled() {
            throw new UnsupportedOperationException("a buffer has no cache");
        }

        @Override
        public Builder withCachingDisabled() {
            return this;
        }

        @Override
        public Builder withLoggingEnabled(Map<String, String> config) {
            throw new UnsupportedOperationException("a buffer has no log");
        }

        @Override
        public Builder withLoggingDisabled() {
            return this;
        }
    }
}
