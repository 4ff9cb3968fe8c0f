import java.io.*;
import java.util.*;

public class WordCount {
    public static void main(String[] args) throws IOException {
        Set<String> skipped = new HashSet<>();
        new Scanner(new File("stop-words.txt")).forEachRemaining(skipped::add);
        WordList words = new WordList();
        Scanner text = new Scanner(new File(args[0])).useDelimiter("[^A-Za-z]+");
        while (text.hasNext()) {
            String word = text.next().toLowerCase();
            if (!skipped.contains(word)) words.add(word);
        }
        PrintWriter out = new PrintWriter(args[1]);
        for (Entry entry : words.entries()) out.printf("%s %d%n", entry.word(), entry.count());
    }
}
