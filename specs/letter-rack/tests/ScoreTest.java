import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScoreTest {

    @ParameterizedTest
    @CsvSource({"A, 1", "X, 3", "SEQUOIA, 11"})
    void scoresWholeWords(String word, int points) {
        Rack rack = new Rack();
        for (char letter : word.toCharArray()) {
            rack.add(letter);
        }
        assertEquals(points, rack.score());
    }
}
