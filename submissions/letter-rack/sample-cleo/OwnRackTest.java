import static org.junit.jupiter.api.Assertions.*;

import org.junit.jupiter.api.*;

class OwnRackTest {
    Rack rack = new Rack();

    @BeforeEach
    void fill() {
        for (char letter : "AXOLOTL".toCharArray()) rack.add(letter);
    }

    @Test
    void full() {
        assertEquals("The rack is full.", assertThrows(IllegalStateException.class, () -> rack.add('S')).getMessage());
    }

    @Test
    void score() {
        assertEquals(15, rack.score());
    }

    @Test
    void remove() {
        assertTrue(rack.remove('O'));
        assertTrue(rack.remove('A'));
        assertFalse(rack.remove('A'));
        assertEquals("XOLTL", rack.toString());
    }
}
