# yaml-language-server: $schema=lab.schema.json
formatVersion: 1
lab: dice-game
title: Dice Game
reference: ../reference/dice-game
instructions: dice-game/instructions.md
submit: [DiceGame]
provided: [Die, PairOfDice, DiceApp]

# Each `d6` below is one roll of the pair. Every game has rolls to spare, so that a program which rolls once more and
# never uses the result isn't failed for it.
#
# One slip should cost once. So only `format`, `long-game` and `random-games` mind the whole output. Each other check
# tries one rule, and looks only at the numbers that the rule decides. To their patterns, a line is three numbers: the
# count and two faces. `(?<![^])` is the start of the output, and `(?![^])` is its end. A pattern's last alternative
# goes by the counts alone, for a program whose three lines fail to show the faces.
checks:
  - id: format
    name: The three lines have the exact format
    part: The game
    points: 5
    hint: Print these three lines and nothing else. PairOfDice's toString gives the brackets.
    run: DiceGame
    each:
      - { a: 6, b: 5, c: 2, d: 5 }
      - { a: 4, b: 3, c: 5, d: 6 }
    dice:
      - d6: [$a, $b, $c, $d, $c, $d]
      # Whatever a program waits for, all 36 rolls twice over let it end, so that its lines can be judged.
      # biome-ignore format: it would put each face on a line of its own.
      - &every-roll
        d6:
          [
            1, 1, 1, 2, 1, 3, 1, 4, 1, 5, 1, 6, 2, 1, 2, 2, 2, 3, 2, 4, 2, 5, 2, 6,
            3, 1, 3, 2, 3, 3, 3, 4, 3, 5, 3, 6, 4, 1, 4, 2, 4, 3, 4, 4, 4, 5, 4, 6,
            5, 1, 5, 2, 5, 3, 5, 4, 5, 5, 5, 6, 6, 1, 6, 2, 6, 3, 6, 4, 6, 5, 6, 6
          ]
      - *every-roll
    prints: |
      Dice roll 1: [[$a][$b]]
      Dice roll 2: [[$c][$d]]
      Dice roll 3: [[$c][$d]]

  - id: first-report
    name: The first line reports the first 7 or 11
    part: The game
    points: 10
    partial: true
    hint: Either sum may come first. Print nothing for the rolls before it.
    run: DiceGame
    each:
      - { before: [2, 4, 4, 4], a: 3, b: 4 }
      - { before: [4, 6, 6, 6], a: 5, b: 6 }
    dice: [d6: $before, d6: [$a, $b], *every-roll, *every-roll]
    matches: (?<![^])\D*\d+\D+$a\D+$b(?!\d)|(?<![^])\D*3\D*\n\D*\d+\D*\n\D*\d+\D*(?![^])
    should: start with the roll [[$a][$b]]

  - id: seven-first
    name: Phase 1 waits for a 7, and then an 11
    part: The game
    points: 4
    hint: Keep rolling until both sums have come up.
    run: DiceGame
    dice: [d6: [2, 4], d6: [4, 4], d6: [3, 4], d6: [5, 5], d6: [6, 6], d6: [6, 5], *every-roll, *every-roll]
    matches: &six-five (?<![^])(\D*\d+\D+\d\D+\d\D)?\D*\d+\D+6\D+5(?!\d)|(?<![^])\D*\d+\D*\n\D*6\D*\n\D*\d+\D*(?![^])
    should: report [[6][5]] next after the first 7

  - id: eleven-first
    name: Phase 1 waits for an 11, and then a 7
    part: The game
    points: 5
    hint: Either sum may come first. Keep rolling until both have come up.
    run: DiceGame
    dice: [d6: [4, 6], d6: [6, 6], d6: [5, 6], d6: [3, 3], d6: [6, 2], d6: [4, 3], *every-roll, *every-roll]
    matches: &four-three (?<![^])(\D*\d+\D+\d\D+\d\D)?\D*\d+\D+4\D+3(?!\d)|(?<![^])\D*\d+\D*\n\D*6\D*\n\D*\d+\D*(?![^])
    should: report [[4][3]] next after the first 11

  - id: repeated-seven
    name: A second 7 neither ends phase 1 nor is reported
    part: The game
    points: 3
    run: DiceGame
    dice: [d6: [1, 6], d6: [4, 3], d6: [1, 6], d6: [2, 2], d6: [2, 5], d6: [6, 5], *every-roll, *every-roll]
    matches: *six-five
    should: report [[6][5]] next after the first 7

  - id: repeated-eleven
    name: A second 11 neither ends phase 1 nor is reported
    part: The game
    points: 3
    run: DiceGame
    dice: [d6: [6, 5], d6: [5, 6], d6: [6, 5], d6: [2, 2], d6: [5, 6], d6: [4, 3], *every-roll, *every-roll]
    matches: *four-three
    should: report [[4][3]] next after the first 11

  - id: counts
    name: Every roll is counted
    part: The game
    points: 9
    partial: true
    hint: Rolls count from 1, and the count goes on through both phases.
    run: DiceGame
    each:
      - { count: 3, a: 3, b: 4 }
      - { count: 6, a: 5, b: 6 }
      - { count: 8, a: 5, b: 6 }
    dice: [d6: [2, 4, 4, 4, 3, 4], d6: [5, 5, 6, 6, 5, 6], d6: [1, 2, 5, 6], *every-roll, *every-roll]
    matches: (?<![^])(\D*\d+\D+\d\D+\d\D)*\D*(?<!-)$count\D+$a\D+$b(?!\d)
    should: report [[$a][$b]] as roll $count

  - id: same-sum
    name: Other faces with the same sum don't end the game
    part: The game
    points: 7
    hint: Compare the faces, not their sum, with those of the roll that ended phase 1.
    run: DiceGame
    dice: [d6: [5, 6, 3, 4], d6: [2, 5, 6, 1, 5, 6, 1, 6, 5, 2, 6, 5, 2, 5], d6: [3, 4], *every-roll, *every-roll]
    # The last line has the faces of roll 2, or else, where phase 1 went wrong, those of the line before it.
    matches: &equivalent '((?<!\d)(?!2\D)\d+\D+(3\D+4|4\D+3)|(?<!\d)(\d+)\D+(\d)\D+(\d)\D+(?!\3\D)\d+\D+(\4\D+\5|\5\D+\4))\D*(?![^])|(?<![^])\D*\d+\D*\n\D*\d+\D*\n\D*10\D*(?![^])'
    should: end with a later roll that is equivalent to [[3][4]]

  - id: reversed-pair
    name: The same faces in the other order end the game
    part: The game
    points: 6
    hint: "[[2][5]] and [[5][2]] are equivalent. The last line shows the roll as it fell."
    run: DiceGame
    each:
      - { x: 6, y: 5, a: 2, b: 5 }
      - { x: 6, y: 5, a: 4, b: 3 }
      - { x: 3, y: 4, a: 6, b: 5 }
    dice: [d6: [$x, $y], d6: [$a, $b], d6: [1, 3], d6: [$b, $a], *every-roll, *every-roll]
    matches: \D($b\D+$a|(?!$a\D+$b)(\d)\D+(\d)\D+\d+\D+(\2\D+\3|\3\D+\2))\D*(?![^])|(?<![^])\D*\d+\D*\n\D*\d+\D*\n\D*4\D*(?![^])
    should: end with the roll [[$b][$a]]

  - id: long-game
    name: A game goes on for as long as it takes
    part: The game
    points: 2
    hint: Neither phase has a limit on its rolls.
    run: DiceGame
    ignore: [wording]
    dice:
      - d6: [6, 5]
      - &fifteen-misses
        d6: [1, 1, 1, 2, 1, 3, 1, 4, 1, 5, 2, 2, 2, 3, 2, 4, 2, 6, 3, 3, 3, 5, 3, 6, 4, 4, 4, 6, 6, 6]
      - *fifteen-misses
      - *fifteen-misses
      - *fifteen-misses
      - *fifteen-misses
      - *fifteen-misses
      - *fifteen-misses
      - d6: [2, 5]
      - *fifteen-misses
      - *fifteen-misses
      - *fifteen-misses
      - *fifteen-misses
      - *fifteen-misses
      - *fifteen-misses
      - *fifteen-misses
      - d6: [2, 5, 1, 1]
    prints: |
      Dice roll 1: [[6][5]]
      Dice roll 107: [[2][5]]
      Dice roll 213: [[2][5]]

  - id: near-misses
    name: One matching face doesn't end the game
    part: The game
    points: 5
    hidden: true
    run: DiceGame
    dice:
      - d6: [6, 5, 3, 4]
      - d6: [3, 1, 1, 4, 4, 1, 1, 3] # one face of [[3][4]], in each place
      - d6: [3, 3, 4, 4] # one face, twice
      - d6: [2, 6] # the same product
      - d6: [3, 4]
      - *every-roll
      - *every-roll
    matches: *equivalent
    should: end with a later roll that is equivalent to [[3][4]]

  - id: random-games
    name: Random games are played to their end
    part: The game
    points: 1
    hidden: true
    run: DiceGame
    dice: [d6]
    trials: 100
    matchesReference: true

  - id: client
    name: All rolling is left to PairOfDice
    part: The code
    points: 8
    hint: DiceApp shows how to use a PairOfDice.
    structure:
      file: DiceGame
      creates: PairOfDice
      calls: PairOfDice.roll
      bans:
        typescript: [Die.roll, Math.random, crypto]
        java:
          - Die.roll
          - Math.random
          - Random.nextInt
          - Random.nextLong
          - Random.nextDouble
          - Random.nextFloat
          - Random.nextBoolean
          - Random.ints
          - RandomGenerator
          - SecureRandom
          - SplittableRandom
          - ThreadLocalRandom

  - id: header
    name: The header comment names the course and the assignment
    part: The code
    points: 4
    structure:
      file: DiceGame
      header:
        # CMPS 134, cmps-134, CS134, Comp. Sci. 134
        - says: that this is CMPS 134
          pattern: '(?<![a-z])c[a-z. ]{0,24}[\W_]*134(?!\d)'
        # Assignment 5, Prog. Assg. #5, asgn no. 05, PA5, A5, HW five, fifth assignment; but not a date such as 5/12
        - says: that this is assignment 5
          pattern:
            "(?:(?<![a-z])(?:[ap][-.]?|(?:as[a-z']+|ag[mn]+t?|p\\.? ?a|pr[og][a-z]*|pgm|h\\.?w|homework|lab)[\\W_]*\
            (?:(?:no?|nr|num|number)[\\W_]*)?)|(?<!(?:section|sec|group|team)\\W{0,40})#\\s*)\
            (?:0*5(?![./-]?\\d)|five\\b|v\\b)\
            |(?:5th|fifth)\\W+(?:pr[og]|as|pa|hw|homework)"

  - id: compiles
    name: The code compiles with the provided files
    part: The code
    points: 3
    compiles: true

  - id: header-details
    name: The header gives the author, collaborators and known flaws
    part: Marked by hand
    points: 5
    manual: Two points for the author, and one and a half each for collaborators and flaws. "None" is an answer.
    rubric:
      - { id: no-author, deduct: 2, comment: The header doesn't name the author. }
      - { id: no-collaborators, deduct: 1.5, comment: 'The header should name your collaborators, or say "None".' }
      - { id: no-flaws, deduct: 1.5, comment: 'The header should list the known flaws, or say "None".' }

  - id: readability
    name: The code is well formatted and commented
    part: Marked by hand
    points: 10
    manual: Five points for consistent indents and clear names, and five for a comment on each method's purpose.
    rubric:
      - { id: indents, deduct: 2.5, comment: The indents are not consistent. }
      - { id: names, deduct: 2.5, comment: Some names don't say what they stand for. }
      - { id: few-comments, deduct: 2.5, comment: Some methods have no comment on their purpose. }
      - { id: no-comments, deduct: 5, comment: No method has a comment on its purpose. }

  - id: decomposition
    name: The work is split into methods
    part: Marked by hand
    points: 10
    manual: Full marks for a method a phase, with no repeated code for reporting. None if one method does it all.
    rubric:
      - { id: repeats, deduct: 3, comment: The code for reporting is repeated. Put it in one method. }
      - { id: long-method, deduct: 4, comment: Each phase should have a method of its own. }
      - { id: one-method, deduct: 10, comment: One method does all the work. }

samples:
  - folder: ../submissions/dice-game/sample-ada
  - folder: ../submissions/dice-game/sample-ben
  - folder: ../submissions/dice-game/sample-cleo
    fails: [reversed-pair, random-games]
    explains: >-
      Your phase 2 ends only when the faces come back in the same order. [[2][5]] is equivalent to [[5][2]] too, so
      compare them both ways round.
  # It prints "Roll" with a capital, and its header doesn't name the course.
  - folder: ../submissions/dice-game/sample-dev
    fails: [format, random-games, header]
  # It calls a method that PairOfDice doesn't have.
  - folder: ../submissions/dice-game/sample-eli
    fails:
      [
        format,
        first-report,
        seven-first,
        eleven-first,
        repeated-seven,
        repeated-eleven,
        counts,
        same-sum,
        reversed-pair,
        long-game,
        near-misses,
        random-games,
        compiles,
      ]
  # It rolls before its loops and not inside them, so a first miss is an endless loop.
  - folder: ../submissions/dice-game/sample-fay
    fails:
      [
        first-report,
        seven-first,
        eleven-first,
        repeated-seven,
        repeated-eleven,
        counts,
        same-sum,
        reversed-pair,
        long-game,
        near-misses,
        random-games,
      ]
  # Classic mistakes. Each is a right solution with one change.
  - folder: dice-game/bugs/count-restarts
    fails: [format, counts, long-game, random-games]
    explains: >-
      Your count of rolls starts again in phase 2. Carry on from the number that phase 1 reached.
  - folder: dice-game/bugs/compares-sums
    fails: [same-sum, random-games]
    explains: >-
      Your phase 2 ends at any roll with the same sum. Compare the two faces, since [[2][5]] is not equivalent to
      [[3][4]].
  - folder: dice-game/bugs/remembers-first-roll
    fails: [format, counts, same-sum, reversed-pair, long-game, near-misses, random-games]
    explains: >-
      Your phase 2 waits for the first 7 or 11. It should wait for the roll that ended phase 1, which is the one on
      your second line.
