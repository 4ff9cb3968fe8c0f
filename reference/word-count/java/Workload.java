/** Work for a hidden check, which needs a loop. */
public class Workload {

    /** Adds a thousand different words in a mixed order, each of them this many times. */
    public static WordList thousandWords(int times) {
        WordList list = new WordList();
        for (int turn = 0; turn < 1000 * times; turn++) {
            list.add("w" + (turn * 7) % 1000);
        }
        return list;
    }
}
