import static org.junit.jupiter.api.Assertions.*;

import org.junit.jupiter.api.Test;

class RackTest {

    private static Rack rackOf(String letters) {
        Rack rack = new Rack();
        letters.chars().forEach(letter -> rack.add((char) letter));
        return rack;
    }

    @Test
    void addKeepsTheOrder() {
        assertEquals("TEA", rackOf("TEA").toString());
    }

    @Test
    void addRefusesAnEighthTile() {
        Rack rack = rackOf("LETTERS");
        Exception refusal = assertThrows(IllegalStateException.class, () -> rack.add('A'));
        assertEquals("The rack is full.", refusal.getMessage());
    }

    @Test
    void removeTakesTheFirstOfTwo() {
        Rack rack = rackOf("LEVEL");
        assertTrue(rack.remove('L'));
        assertTrue(rack.remove('V'));
        assertEquals("EEL", rack.toString());
    }

    @Test
    void removeNeedsTheLetter() {
        assertFalse(rackOf("TEA").remove('Z'));
    }
}
