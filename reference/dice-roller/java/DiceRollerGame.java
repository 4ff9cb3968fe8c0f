/** The program that plays DiceRoller. */
public class DiceRollerGame {

    /** Plays one game. */
    public static void main(String[] args) {
        DiceRoller roller = new DiceRoller();
        roller.playGame();
    }
}
