# yaml-language-server: $schema=lab.schema.json
formatVersion: 1
lab: dice-game
title: Dice Game
reference: ../reference/dice-game
instructions: dice-game/instructions.md
submit: [DiceGame]
provided: [Die, PairOfDice, DiceApp]

# Each `d6` below is one roll of the pair. Every game has a spare [1, 1] after its last roll, so that a program
# which rolls once more and never uses the result isn't failed for it.
# Only `format` and `random-games` mind the exact text, and each other game tries one rule, so a fault costs few checks.
checks:
  - id: format
    name: The three lines have the exact format
    part: The game
    points: 6
    hint: Print these three lines and nothing else. PairOfDice's toString gives the brackets.
    run: DiceGame
    each:
      - { a: 6, b: 5, c: 2, d: 5 }
      - { a: 4, b: 3, c: 5, d: 6 }
    dice: [d6: [$a, $b], d6: [$c, $d], d6: [$c, $d], d6: [1, 1]]
    prints: |
      Dice roll 1: [[$a][$b]]
      Dice roll 2: [[$c][$d]]
      Dice roll 3: [[$c][$d]]

  - id: seven-first
    name: Phase 1 waits for a 7, and then an 11
    part: The game
    points: 8
    hint: Rolls count from 1, and the count goes on through both phases.
    run: DiceGame
    ignore: [wording]
    dice: [d6: [2, 4], d6: [4, 4], d6: [3, 4], d6: [5, 5], d6: [6, 6], d6: [5, 6], d6: [1, 2], d6: [5, 6], d6: [1, 1]]
    prints: |
      Dice roll 3: [[3][4]]
      Dice roll 6: [[5][6]]
      Dice roll 8: [[5][6]]

  - id: eleven-first
    name: Phase 1 waits for an 11, and then a 7
    part: The game
    points: 8
    hint: Either sum may come first. Phase 2 looks for the one that came second.
    run: DiceGame
    ignore: [wording]
    dice: [d6: [4, 6], d6: [6, 6], d6: [5, 6], d6: [3, 3], d6: [6, 2], d6: [6, 1], d6: [2, 2], d6: [6, 1], d6: [1, 1]]
    prints: |
      Dice roll 3: [[5][6]]
      Dice roll 6: [[6][1]]
      Dice roll 8: [[6][1]]

  - id: repeated-seven
    name: A second 7 neither ends phase 1 nor is reported
    part: The game
    points: 5
    run: DiceGame
    ignore: [wording]
    dice: [d6: [1, 6], d6: [4, 3], d6: [1, 6], d6: [6, 5], d6: [6, 5], d6: [1, 1]]
    prints: |
      Dice roll 1: [[1][6]]
      Dice roll 4: [[6][5]]
      Dice roll 5: [[6][5]]

  - id: repeated-eleven
    name: A second 11 neither ends phase 1 nor is reported
    part: The game
    points: 5
    run: DiceGame
    ignore: [wording]
    dice: [d6: [6, 5], d6: [5, 6], d6: [6, 5], d6: [4, 3], d6: [4, 3], d6: [1, 1]]
    prints: |
      Dice roll 1: [[6][5]]
      Dice roll 4: [[4][3]]
      Dice roll 5: [[4][3]]

  - id: same-sum
    name: Other faces with the same sum don't end the game
    part: The game
    points: 6
    hint: Compare the faces, not their sum.
    run: DiceGame
    ignore: [wording]
    dice: [d6: [5, 6], d6: [2, 5], d6: [3, 4], d6: [6, 1], d6: [5, 6], d6: [2, 5], d6: [1, 1]]
    prints: |
      Dice roll 1: [[5][6]]
      Dice roll 2: [[2][5]]
      Dice roll 6: [[2][5]]

  - id: reversed-pair
    name: The same faces in the other order end the game
    part: The game
    points: 8
    hint: "[[2][5]] and [[5][2]] are equivalent. The last line shows the roll as it fell."
    run: DiceGame
    ignore: [wording]
    each:
      - { first: [6, 5], a: 2, b: 5 }
      - { first: [6, 5], a: 4, b: 3 }
      - { first: [3, 4], a: 6, b: 5 }
    dice: [d6: $first, d6: [$a, $b], d6: [1, 3], d6: [$b, $a], d6: [1, 1]]
    matchesReference: true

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
    points: 6
    hidden: true
    run: DiceGame
    ignore: [wording]
    dice:
      - d6: [6, 5, 3, 4]
      - d6: [3, 1, 1, 4, 4, 1, 1, 3] # one face of [[3][4]], in each place
      - d6: [3, 3, 4, 4] # one face, twice
      - d6: [2, 6] # the same product
      - d6: [3, 4, 1, 1]
    prints: |
      Dice roll 1: [[6][5]]
      Dice roll 2: [[3][4]]
      Dice roll 10: [[3][4]]

  - id: random-games
    name: Random games are played to their end
    part: The game
    points: 6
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

  - id: readability
    name: The code is well formatted and commented
    part: Marked by hand
    points: 10
    manual: Five points for consistent indents and clear names, and five for a comment on each method's purpose.

  - id: decomposition
    name: The work is split into methods
    part: Marked by hand
    points: 10
    manual: Full marks for a method a phase, with no repeated code for reporting. None if one method does it all.

samples:
  - folder: ../submissions/dice-game/sample-ada
  - folder: ../submissions/dice-game/sample-ben
  # It waits for an identical result.
  - folder: ../submissions/dice-game/sample-cleo
    fails: [reversed-pair, random-games]
  # It prints "Roll" with a capital, and its header doesn't name the course.
  - folder: ../submissions/dice-game/sample-dev
    fails: [format, random-games, header]
  # It calls a method that PairOfDice doesn't have.
  - folder: ../submissions/dice-game/sample-eli
    fails:
      [
        format,
        seven-first,
        eleven-first,
        repeated-seven,
        repeated-eleven,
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
        seven-first,
        eleven-first,
        repeated-seven,
        repeated-eleven,
        same-sum,
        reversed-pair,
        long-game,
        near-misses,
        random-games,
      ]
