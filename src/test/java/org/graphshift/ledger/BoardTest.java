package org.graphshift.ledger;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.graphshift.event.ServiceException;
import org.graphshift.stream.DiskReports;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BoardTest {
    @Test
    void reportsOnDiskComeInOrderOfTimeAndOnlyThoseOfTheirNetwork(@TempDir Path folder) {
        Board board;
        try (DiskReports disk = new DiskReports(folder.resolve("reports"))) {
            board = new Board(disk);
            for (String network : List.of("a", "a8", "é@", "")) {
                Stream.of(60, -60, 0, 120).forEach(second -> put(board, network, second, new byte[] {1}));
            }
            put(board, "a", 60, null);
            put(board, "a", 0, new byte[] {2});

            assertThat(seconds(board.newestFirst("a"))).containsExactly(120L, 0L, -60L);
            assertThat(seconds(board.reports("é@", Instant.MIN, Instant.MAX))).containsExactly(-60L, 0L, 60L, 120L);
            assertThat(seconds(board.reports("a8", Instant.ofEpochMilli(1), Instant.ofEpochSecond(120))))
                    .containsExactly(60L);
            assertThat(board.report("a", Instant.EPOCH).json()).containsExactly(2);
            assertThat(board.report("a", Instant.ofEpochSecond(60))).isNull();
            assertThat(board.knows("b")).isFalse();
        }
        assertThatThrownBy(() -> board.knows("a")).isInstanceOf(ServiceException.class);
        assertThat(folder).isEmptyDirectory();
    }

    private static void put(Board board, String network, int second, byte[] json) {
        board.accept(new Publication(Topic.SHIFTS, Publication.windowKey(network, 1000L * second), json));
    }

    private static Stream<Long> seconds(Stream<Board.Filed> reports) {
        return reports.map(report -> report.start().getEpochSecond());
    }
}
