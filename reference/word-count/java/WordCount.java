import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Counts the words of the file in its first argument, and writes a report to the file in its second. */
public class WordCount {

    public static void main(String[] args) throws IOException {
        // BEGIN SOLUTION
        List<String> stopWords = wordsIn("stop-words.txt");
        WordList list = new WordList();
        for (String word : wordsIn(args[0])) {
            if (!stopWords.contains(word)) {
                list.add(word);
            }
        }
        StringBuilder report = new StringBuilder();
        for (Entry entry : list.entries()) {
            report.append(entry.word() + " " + entry.count() + "\n");
        }
        Files.writeString(Path.of(args[1]), report);
        // STARTER: // TODO: count the words, and write the report.
        // END SOLUTION
    }

    /** Returns the words of a file, in lower case. */
    private static List<String> wordsIn(String file) throws IOException {
        String text = Files.readString(Path.of(file)).toLowerCase();
        return Pattern.compile("[a-z]+").matcher(text).results().map(MatchResult::group).toList();
    }
}
