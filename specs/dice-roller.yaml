# yaml-language-server: $schema=lab.schema.json
formatVersion: 1
lab: dice-roller
title: Dice Roller
reference: ../reference/dice-roller
instructions: dice-roller/instructions.md
submit:
  - DiceRoller
  - oneOf: [DiceRollerGame, DiceRollerViewer]

# The wording is free: with `random`, dice are found by changing a draw and seeing what changes in the output.
# A turn that only types is not judged, so that a fault in one roll doesn't fail the checks of the later ones.
# The checks that count dice carry under 40% of the automatic points together, since one slip can fail them all.
checks:
  - id: five-dice
    name: The first roll shows five dice
    part: The first roll
    points: 11
    hint: Draw a new random number for each die.
    run: DiceRollerGame
    random: &die { from: 1, to: 6 }
    dialogue:
      - shows: 5

  - id: fair-dice
    name: Each die is as likely to show any face from 1 to 6
    part: The first roll
    points: 18
    hint:
      java: nextInt(6) gives 0 to 5. Cast after you multiply, and don't round.
      typescript: Math.floor(Math.random() * 6) gives 0 to 5. Math.round makes the ends rarer.
    run: DiceRollerGame
    random: *die
    dialogue:
      - fair: true

  - id: games-differ
    name: The dice differ from game to game
    part: The first roll
    points: 13
    hint: A generator with a fixed seed gives the same dice every time.
    run: DiceRollerGame
    random: *die
    dialogue:
      - varies: true

  - id: second-roll
    name: The number typed is the number rolled again
    part: Rolling again
    points: 8
    run: DiceRollerGame
    random: *die
    each: { n: [1, 2, 3, 4, 5] }
    dialogue:
      - type: $n
        shows: $n
        keeps: 5

  - id: second-roll-fair
    name: The dice of the second roll are fair
    part: Rolling again
    points: 3
    run: DiceRollerGame
    random: *die
    each: { n: [1, 2, 3, 4, 5] }
    dialogue:
      - type: $n
        fair: true

  - id: third-roll
    name: The question comes again, for a third roll
    part: Rolling again
    points: 7
    hint: The second answer may be larger or smaller than the first.
    run: DiceRollerGame
    random: *die
    each: { n: [1, 2, 3, 4, 5], m: [1, 2, 3, 4, 5] }
    dialogue:
      - type: $n
      - type: $m
        shows: $m
        keeps: 5

  - id: third-roll-fair
    name: The dice of the third roll are fair
    part: Rolling again
    points: 3
    run: DiceRollerGame
    random: *die
    each: { m: [1, 2, 3, 4, 5] }
    dialogue:
      - type: 2
      - type: $m
        fair: true

  - id: later-rolls-differ
    name: The later rolls differ from game to game
    part: Rolling again
    points: 2
    hint: A generator with a fixed seed gives the same dice every time.
    run: DiceRollerGame
    random: *die
    dialogue:
      - type: 5
        varies: true
      - type: 5
        optional: true
        varies: true

  - id: zero-first
    name: A first answer of 0 rolls nothing
    part: Rolling again
    points: 3
    hint: After a 0 you may end the turn, or ask the second question.
    run: DiceRollerGame
    random: *die
    dialogue:
      - type: 0
        shows: 0
      - type: 3
        optional: true
        shows: 3

  - id: zero-second
    name: A second answer of 0 rolls nothing
    part: Rolling again
    points: 3
    run: DiceRollerGame
    random: *die
    dialogue:
      - type: 2
      - type: 0
        shows: 0

  - id: three-rolls
    name: A turn has three rolls at most
    part: Rolling again
    points: 7
    hint: The first roll counts, so the question comes twice at most.
    run: DiceRollerGame
    random: *die
    each:
      - { first: 2, second: { type: 2, last: true } }
      - { first: 2, second: { type: 0, last: true } }
      - { first: 1, second: { type: 5, last: true } }
      - { first: 5, second: { type: 1, last: true } }
      - { first: 3, second: { type: 4, last: true } }
      - { first: 4, second: { type: 3, last: true } }
      - { first: 0, second: { type: 2, optional: true, last: true } }
      - { first: 0, second: { type: 0, optional: true, last: true } }
    dialogue:
      - type: $first
      - $second

  - id: client
    name: The client creates a DiceRoller and calls a method on it
    part: The code
    points: 8
    structure:
      - class: DiceRoller
      - { file: DiceRollerGame, creates: DiceRoller, calls: DiceRoller }

  - id: compiles
    name: The code compiles
    part: The code
    points: 4
    compiles: true

  - id: design
    name: The game is refined into small, well-named methods
    part: Marked by hand
    points: 10
    manual: Full marks if DiceRoller holds the game, with one method that does all rolling, and clear prompts.

  - id: more-turns
    name: The player can take more turns, or stop
    part: Extra credit
    points: 5
    extraCredit: true
    hint: Ask after every turn, however it ended.
    run: DiceRollerGame
    random: *die
    each:
      - { first: 2, second: { type: 2, replays: true } }
      - { first: 2, second: { type: 0, replays: true } }
      - { first: 0, second: { type: 0, optional: true, replays: true } }
    dialogue:
      - type: $first
      - $second

samples:
  - folder: ../submissions/dice-roller/sample-ada
  # Right, without the extra credit.
  - folder: ../submissions/dice-roller/sample-ben
    fails: [more-turns]
  # Math.round makes 1 and 6 half as likely as the other faces.
  - folder: ../submissions/dice-roller/sample-cleo
    fails: [fair-dice, second-roll-fair, third-roll-fair, more-turns]
  # It allows a fourth roll.
  - folder: ../submissions/dice-roller/sample-dev
    fails: [three-rolls, more-turns]
  # It crashes as it prints the first roll.
  - folder: ../submissions/dice-roller/sample-eli
    fails:
      [
        five-dice,
        fair-dice,
        games-differ,
        second-roll,
        second-roll-fair,
        third-roll,
        third-roll-fair,
        later-rolls-differ,
        zero-first,
        zero-second,
        three-rolls,
        more-turns,
      ]
  # Right, with dice that are words.
  - folder: ../submissions/dice-roller/sample-fay
    fails: [more-turns]
  # Classic mistakes. Each is a right solution with one change.
  - folder: dice-roller/bugs/rounds
    fails: [fair-dice, second-roll-fair, third-roll-fair]
    explains: >-
      Your dice show 1 and 6 half as often as the other faces, which is what rounding does. Multiply the random number
      by 6, drop the fraction, and add 1.
  - folder: dice-roller/bugs/counts-from-zero
    fails: [fair-dice, second-roll-fair, third-roll-fair]
    explains: >-
      Your dice go from 0 to 5. Add 1 to each random number.
  - folder: dice-roller/bugs/drops-fraction-first
    fails:
      [
        five-dice,
        fair-dice,
        games-differ,
        second-roll,
        second-roll-fair,
        third-roll,
        third-roll-fair,
        later-rolls-differ,
        zero-first,
        zero-second,
        three-rolls,
        more-turns,
      ]
    explains: >-
      Your program draws random numbers, but its output never depends on them. Make sure that it prints the dice. If
      they all show 1, multiply the random number by 6 before you cast it or drop its fraction.
  - folder: dice-roller/bugs/one-die-short
    fails: [five-dice, second-roll, second-roll-fair, third-roll, third-roll-fair]
    explains: >-
      Every roll has one die too few. Look at the loop that rolls them. To run n times, it goes from 0 while i < n, or
      from 1 while i <= n.
  - folder: dice-roller/bugs/four-rolls
    fails: [three-rolls]
    review: [more-turns]
    explains: >-
      Your turn allows a fourth roll. The first roll is one of the three, so ask the question twice at most.

setAside:
  - file: DiceRoller
    line: Take another turn
    becomes: "? X"
    reason: The wording of the offer to play again is free.
  - file: DiceRoller
    line: How many dice
    becomes: "? X"
    reason: The wording of the question is free.
  - file: DiceRoller
    line: Take another turn
    becomes: while (true)
    reason: A program that starts each new turn unasked may have some other way to stop, so a person decides.
  - java:
      file: DiceRoller
      line: System.out.print(question)
      reason: In free wording, a missing prompt can't be told from a terse one. Prompts are marked by hand.
    typescript:
      file: DiceRollerGame
      line: terminal.close()
      reason: A program that asks nothing more counts as ended, even if it leaves the terminal open.
