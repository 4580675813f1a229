package cosmos.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;

import cosmos.ui.CatalogueGenerated.Message;
import cosmos.ui.Screen;

import org.junit.jupiter.api.Test;

import java.util.List;

class SimulateTest {
    @Test
    void theTableHasThePublishedShape() {
        assertEquals(
                "Character                Games      Wins   Share    Avg turn",
                Simulate.row(new Screen().columnTitles(Message.SIMULATION_COLUMNS)));
        assertEquals(
                "Warlord                    267        79     29%          19",
                Simulate.row(List.of("Warlord", 267, 79, "29%", 19)));
    }
}
