public class DiceRollerViewer {
    public static void main(String[] args) {
        new DiceRoller().play();
    }
}
