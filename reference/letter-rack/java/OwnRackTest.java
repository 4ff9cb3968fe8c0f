import static org.junit.jupiter.api.Assertions.*;

import org.junit.jupiter.api.Test;

class OwnRackTest {

    private static Rack rackOf(String letters) {
        Rack rack = new Rack();
        letters.chars().forEach(letter -> rack.add((char) letter));
        return rack;
    }

    @Test
    void aNewRackIsWorthNothing() {
        assertEquals(0, new Rack().score());
    }

    // BEGIN SOLUTION
    @Test
    void holdsSevenAndNoMore() {
        Rack full = rackOf("BOXWOOD");
        assertEquals("The rack is full.", assertThrows(RuntimeException.class, () -> full.add('S')).getMessage());
        assertEquals(15, full.score());
    }

    @Test
    void givesUpOneTileAtATime() {
        Rack tiles = rackOf("ANANAS");
        assertTrue(tiles.remove('A') && tiles.remove('A'));
        assertFalse(tiles.remove('B'));
        assertEquals("NNAS 10", tiles + " " + tiles.score());
    }
    // STARTER: // TODO: add your own tests.
    // END SOLUTION
}
