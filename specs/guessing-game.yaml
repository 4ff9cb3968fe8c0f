# yaml-language-server: $schema=lab.schema.json
formatVersion: 1
lab: guessing-game
title: Guessing Game
reference: ../reference/guessing-game
instructions: guessing-game/instructions.md
submit: [GuessingGame]

# The wording is free. Each check fixes the secret and types the guesses, and every reply must suit its guess.
checks:
  - id: secret
    name: The secret is a random number from 1 to 100
    points: 5
    hint:
      java: nextInt(100) gives 0 to 99.
      typescript: Math.floor(Math.random() * 100) gives 0 to 99.
    run: GuessingGame
    guessing: &game { from: 1, to: 100, tries: 7 }
    secret: random

  - id: hints
    name: A wrong guess is called too high or too low
    points: 3
    run: GuessingGame
    guessing: *game
    each:
      - { secret: 42, guesses: [50, 25, 43, 41] }
      - { secret: 73, guesses: [1, 100, 72, 74] }
      - { secret: 9, guesses: [10, 80, 8] }
    secret: $secret
    guesses: $guesses

  - id: right
    name: The right guess ends the game
    points: 3
    run: GuessingGame
    guessing: *game
    # A first guess gets no hint, so wrong hints don't cost these points. The next two checks have later wins.
    each: { secret: [64, 37] }
    secret: $secret
    guesses: [$secret]

  - id: count
    name: The winner is told how many guesses it took
    points: 3
    partial: true
    hint: The right guess counts too.
    run: GuessingGame
    guessing: *game
    each:
      - { guesses: [58] }
      - { guesses: [50, 75, 58] }
      - { guesses: [50, 75, 62, 56, 58] }
    secret: 58
    guesses: $guesses
    counts: true

  - id: tries
    name: The player has exactly seven tries
    points: 3
    partial: true
    hint: The seventh guess can still win.
    run: GuessingGame
    guessing: *game
    each: { last: [30, 32] }
    secret: 30
    guesses: [50, 25, 37, 33, 28, 31, $last]

  - id: compiles
    name: The code compiles
    points: 3
    compiles: true

  - id: play-again
    name: The player can play again, or stop
    points: 2
    extraCredit: true
    hint: Each game needs a new secret and seven new tries.
    run: GuessingGame
    guessing: *game
    each:
      - { guesses: [50, 75, 88, 81, 84] }
      - { guesses: [10, 20, 30, 40, 50, 60, 70] }
    secret: 84
    guesses: $guesses
    replays: true

setAside:
  - { file: GuessingGame, line: Too low, becomes: X, reason: The wording of a hint is free. }
  - { file: GuessingGame, line: Too high, becomes: X, reason: The wording of a hint is free. }
  - { file: GuessingGame, line: Right!, becomes: X, reason: The wording of the win is free. }

samples:
  - folder: ../submissions/guessing-game/sample-ada
  # It plays only one game.
  - folder: ../submissions/guessing-game/sample-ben
    fails: [play-again]
  # Its secret is from 0 to 99, and the right guess is not counted.
  - folder: ../submissions/guessing-game/sample-cleo
    fails: [secret, count, play-again]
  # Its hints are swapped.
  - folder: ../submissions/guessing-game/sample-dev
    fails: [hints, count, tries, play-again]
