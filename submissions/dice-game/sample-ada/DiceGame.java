// CMPS134 Prog. Assg. #5, by Ada Sample. I worked alone, and know of no flaws.
public class DiceGame {

    public static void main(String[] args) {
        PairOfDice pair = new PairOfDice();
        int count = firstPhase(pair);
        secondPhase(pair, count);
    }

    // Rolls until 7 and 11 have both been seen, and returns how many rolls that took.
    static int firstPhase(PairOfDice pair) {
        boolean[] seen = new boolean[13];
        int count = 0;
        while (!(seen[7] && seen[11])) {
            pair.roll();
            count++;
            int sum = pair.getSum();
            if ((sum == 7 || sum == 11) && !seen[sum]) {
                print(count, pair);
            }
            seen[sum] = true;
        }
        return count;
    }

    // Rolls until the same two faces come back.
    static void secondPhase(PairOfDice pair, int count) {
        int goal = code(pair);
        do {
            pair.roll();
            count++;
        } while (code(pair) != goal);
        print(count, pair);
    }

    // Turns the two faces into one number.
    static int code(PairOfDice pair) {
        return (1 << pair.getDie1()) + (1 << pair.getDie2());
    }

    // Prints one line.
    static void print(int count, PairOfDice pair) {
        System.out.printf("Dice roll %d: %s%n", count, pair);
    }
}
