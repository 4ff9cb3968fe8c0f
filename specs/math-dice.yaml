# yaml-language-server: $schema=lab.schema.json
formatVersion: 1
lab: math-dice
title: Math Dice
reference: ../reference/math-dice
instructions: math-dice/instructions.md
submit: [Die, RegularDie, SpecialDie, MathDice]
provided:
  - Operator
  - typescript: Comparable

# Students can test the whole lab at home, so nothing is hidden, and no check of Part 1 touches MathDice.
checks:
  - id: die-structure
    name: Die is an abstract class that implements Comparable
    part: Part 1
    points: 3
    structure:
      - { class: Die, abstract: true, implements: Comparable }
      - { class: Die, attribute: index, visibility: protected, static: false }
      - { class: Die, method: sides, abstract: true }
      - { class: Die, method: value, abstract: true }

  - id: die-methods
    name: Die has compareTo, and overrides equals and toString
    part: Part 1
    points: 2
    hint:
      java: equals takes an Object. One that takes a Die is a second method, which collections never call.
      typescript: Write all three in Die, so that every kind of die inherits them.
    structure:
      - { class: Die, method: compareTo, parameters: { java: [Die] } }
      - { class: Die, method: toString }
      - class: Die
        method: equals
        overrides: { java: true }

  - id: compare-to
    name: compareTo puts dice in order of their values
    part: Part 1
    points: 4
    hint: The result is negative when this die shows less than the other, however many sides they have.
    each:
      - { a: 2, b: 5, sign: negative }
      - { a: 5, b: 4, sign: positive }
      - { a: 3, b: 3, sign: zero }
      - { a: 9, b: 10, sign: negative }
    dice: [d12: $a, d20: $b]
    steps:
      - const a = new RegularDie(12)
      - const b = new RegularDie(20)
      - a.roll()
      - b.roll()
      - call: a.compareTo(b)
        sign: $sign

  - id: compare-to-special
    name: compareTo looks at values, not at indexes or classes
    part: Part 1
    points: 3
    hint: Compare what value() returns.
    dice: [d2: 2]
    steps:
      - const one = new RegularDie(6)
      - const high = new SpecialDie([500, 7])
      - const low = new SpecialDie([900, -3])
      - low.roll()
      - call: high.compareTo(one)
        sign: positive
      - call: low.compareTo(one)
        sign: negative
      - call: one.compareTo(new SpecialDie([1, 8]))
        sign: zero
      - call: high.compareTo(new SpecialDie([500, 2, 3]))
        sign: zero
      - call: low.compareTo(new SpecialDie([-3, 4]))
        sign: zero

  - id: equals-index
    name: Dice of one class are equal when their indexes are
    part: Part 1
    points: 3
    hint: The number of sides doesn't matter.
    each:
      - { a: 4, b: 4, equal: true }
      - { a: 3, b: 4, equal: false }
      - { a: 6, b: 1, equal: false }
    dice: [d6: $a, d6: $b, d12: $b]
    steps:
      - const a = new RegularDie(6)
      - const b = new RegularDie(6)
      - const bigger = new RegularDie(12)
      - a.roll()
      - b.roll()
      - bigger.roll()
      - call: a.equals(b)
        returns: $equal
      - call: a.equals(bigger)
        returns: $equal
      - call: a.equals(a)
        returns: true

  - id: equals-not-value
    name: equals looks at the index, not at the value
    part: Part 1
    points: 3
    hint: Two special dice can show different values at one index, and one value at different indexes.
    dice: [d2: 2]
    steps:
      - const a = new SpecialDie([5, 5])
      - const b = new SpecialDie([5, 5])
      - call: a.equals(new SpecialDie([8, 9]))
        returns: true
      - call: a.equals(new SpecialDie([7, 8, 9]))
        returns: true
      - b.roll()
      - call: a.equals(b)
        returns: false

  - id: equals-class
    name: Dice of different classes are never equal
    part: Part 1
    points: 3
    hint:
      java: Compare what getClass() returns for the two.
      typescript: Compare the constructor properties of the two.
    steps:
      - const regular = new RegularDie(6)
      - const special = new SpecialDie([1, 2, 3, 4, 5, 6])
      - call: regular.equals(special)
        returns: false
      - call: special.equals(regular)
        returns: false

  - id: equals-other
    name: A die equals neither null nor a string
    part: Part 1
    points: 2
    hint: Make sure that the other thing is a die before you read its index.
    steps:
      - const die = new RegularDie(6)
      - call: die.equals(null)
        returns: false
      - typescript: { call: die.equals(undefined), returns: false }
      - call: die.equals("RegularDie with 6 sides")
        returns: false
      - call: die.equals(die.toString())
        returns: false

  - id: die-to-string
    name: A die's toString gives its class, sides and value
    part: Part 1
    points: 4
    exact: true
    partial: true
    each:
      - { class: RegularDie, from: "20", sides: 20, roll: { d20: 17 }, first: 1, next: 17 }
      - { class: SpecialDie, from: "[40, 1500, 60]", sides: 3, roll: { d3: 2 }, first: 40, next: 1500 }
    dice: [$roll]
    steps:
      - const die = new $class($from)
      - call: die.toString()
        returns: "$class with $sides sides (value: $first)"
      - die.roll()
      - call: die.toString()
        returns: "$class with $sides sides (value: $next)"

  - id: regular-die-structure
    name: RegularDie extends Die, with one private attribute
    part: Part 1
    points: 2
    structure:
      - { class: RegularDie, extends: Die, attributes: 1, visibility: private }
      - java: { class: RegularDie, attribute: sides, type: int, static: false }

  - id: regular-die-sides
    name: A RegularDie has six sides, or as many as it is given
    part: Part 1
    points: 3
    steps:
      - const usual = new RegularDie()
      - const large = new RegularDie(20)
      - const odd = new RegularDie(7)
      - call: usual.sides()
        returns: 6
      - call: large.sides()
        returns: 20
      - call: odd.sides()
        returns: 7

  - id: regular-die-value
    name: A RegularDie shows its index plus 1
    part: Part 1
    points: 3
    hint: The index runs from 0 to sides - 1, and is 0 until the die is rolled.
    dice: [d8: [8, 1, 5]]
    steps:
      - const die = new RegularDie(8)
      - call: die.value()
        returns: 1
      - call: die.roll()
        returns: 8
      - call: die.roll()
        returns: 1
      - call: die.roll()
        returns: 5
      - call: die.value()
        returns: 5

  - id: two-sides
    name: A RegularDie can have 2 sides
    part: Part 1
    points: 1
    hint: Both ends of the range are allowed.
    steps:
      - call: new RegularDie(2).sides()
        returns: 2

  - id: hundred-sides
    name: A RegularDie can have 100 sides
    part: Part 1
    points: 1
    hint: Both ends of the range are allowed.
    steps:
      - call: new RegularDie(100).sides()
        returns: 100

  - id: bad-sides
    name: RegularDie refuses fewer than 2 sides, or more than 100
    part: Part 1
    points: 3
    each: { sides: [1, 101, 0, -6, 1000] }
    steps:
      - call: new RegularDie($sides)
        throws: { java: IllegalArgumentException, typescript: RangeError }

  - id: special-die-structure
    name: SpecialDie extends Die, with one private attribute
    part: Part 1
    points: 2
    structure:
      - { class: SpecialDie, extends: Die, attributes: 1, visibility: private }
      - java: { class: SpecialDie, attribute: values, type: "int[]", static: false }
      - java: { class: SpecialDie, constructors: [["int[]"], ["Collection<Integer>"]] }

  - id: special-die-array
    name: A SpecialDie has a side for each value of an array
    part: Part 1
    points: 3
    hint: Keep the values in their order, repeats included.
    dice: [d5: [5, 2, 3, 4]]
    steps:
      - const die = new SpecialDie([9, 0, 9, -4, 30])
      - const other = new SpecialDie([6, 8])
      - call: die.sides()
        returns: 5
      - call: other.sides()
        returns: 2
      - call: die.value()
        returns: 9
      - call: die.roll()
        returns: 30
      - call: die.roll()
        returns: 0
      - call: die.roll()
        returns: 9
      - call: die.roll()
        returns: -4

  - id: special-die-collection
    name: A SpecialDie has a side for each value of a collection
    part: Part 1
    points: 3
    hint: Keep the values in the order in which a loop over the collection meets them, repeats included.
    dice: [d3: [3, 2], d4: 3]
    steps:
      - const die = new SpecialDie(new Set([7, 20, 4]))
      - call: die.sides()
        returns: 3
      - call: die.value()
        returns: 7
      - call: die.roll()
        returns: 4
      - call: die.roll()
        returns: 20
      - java: const repeats = new SpecialDie([5, 8, 5, 2] as List<Integer>)
        typescript: const repeats = new SpecialDie([5, 8, 5, 2])
      - call: repeats.sides()
        returns: 4
      - call: repeats.roll()
        returns: 5

  - id: copies-array
    name: SpecialDie copies the array
    part: Part 1
    points: 2
    hint: Assigning an array doesn't copy it. Both names then refer to one array.
    steps:
      - const values = [3, 5, 8]
      - const die = new SpecialDie(values)
      - values[0] = 99
      - call: die.value()
        returns: 3

  - id: copies-collection
    name: SpecialDie copies the collection
    part: Part 1
    points: 2
    hint: Take the values in the constructor, and leave the collection as it is.
    steps:
      - const values = new Set([3, 5, 8])
      - const die = new SpecialDie(values)
      - call: { java: values.size(), typescript: values.size }
        returns: 3
      - values.clear()
      - call: die.sides()
        returns: 3
      - call: die.value()
        returns: 3

  - id: math-dice-structure
    name: MathDice keeps its dice and its result private
    part: Part 2
    points: 3
    structure:
      - { class: MathDice, attribute: target, visibility: private, static: false }
      - { class: MathDice, attribute: scoring, visibility: private, static: false }
      - { class: MathDice, attribute: result, visibility: private, static: false }
      - { class: MathDice, creates: RegularDie }

  - id: solve-recursive
    name: play calls solve, which is private and recursive
    part: Part 2
    points: 6
    structure:
      - class: MathDice
        method: solve
        visibility: private
        recursive: true
        parameters: { java: [int, int], typescript: 2 }
        type: { java: boolean }
      - { class: MathDice, method: play, calls: MathDice.solve }

  - id: solve-loop
    name: solve loops over the operators
    part: Part 2
    points: 3
    hint:
      java: "Use for (Operator oper : Operator.values())."
      typescript: Use for (const operator of Object.values(Operator)).
    structure: { class: MathDice, method: solve, loopsOver: Operator }

  # Only game-to-string minds the spacing, so that a slip in it doesn't cost the solver's points too.
  - id: new-game
    name: A new game has the right number of dice, and no result
    part: Part 2
    points: 3
    hint: The constructors don't roll, so every die shows 1.
    ignore: [whitespace, case]
    steps:
      - const standard = new MathDice()
      - const custom = new MathDice(3, 5)
      - call: standard.toString()
        returns: "Target dice:\n  1  1\nScoring dice:\n  1  1  1\n"
      - call: custom.toString()
        returns: "Target dice:\n  1  1  1\nScoring dice:\n  1  1  1  1  1\n"

  - id: game-to-string
    name: A game's toString has the exact format
    part: Part 2
    points: 3
    hint: Two spaces come before each value and operator, and every line ends with "\n".
    exact: true
    dice: [d12: [5, 1], d6: [3, 2, 4], d12: [12, 11], d6: [6, 5, 1]]
    steps:
      - const game = new MathDice(2, 3)
      - call: game.toString()
        returns: "Target dice:\n  1  1\nScoring dice:\n  1  1  1\n"
      - game.play()
      - call: game.toString()
        returns: "Target dice:\n  5  1\nScoring dice:\n  3  2  4\nResult:\n  MINUS  PLUS\n"
      - const unsolved = new MathDice(2, 3)
      - unsolved.play()
      - call: unsolved.toString()
        returns: "Target dice:\n  12  11\nScoring dice:\n  6  5  1\n"

  - id: no-solution
    name: play rolls every die, and leaves no result when there is no solution
    part: Part 2
    points: 3
    hint: Roll the twelve-sided target dice in order, and then the six-sided scoring dice.
    ignore: [whitespace, case]
    each:
      - { target: [1, 5], scoring: [2, 6, 6] }
      - { target: [10, 5], scoring: [2, 4, 3] }
      - { target: [12, 11], scoring: [6, 5, 1] }
    dice: [d12: $target, d6: $scoring]
    steps: &play-once
      - const game = new MathDice()
      - game.play()
      - call: game.toString()
        matchesReference: true

  - id: solves
    name: The solver uses PLUS, MINUS, TIMES and POWER, from left to right
    part: Part 2
    points: 5
    hint: The goal is the product of the target dice. No operator has precedence, so 1 + 2 * 3 is 9.
    ignore: [whitespace, case]
    each:
      - { target: [5, 3], scoring: [6, 5, 4] } # PLUS PLUS
      - { target: [9, 3], scoring: [6, 5, 3] } # TIMES MINUS
      - { target: [3, 3], scoring: [1, 2, 3] } # PLUS TIMES
      - { target: [5, 5], scoring: [5, 2, 1] } # POWER TIMES
      - { target: [12, 12], scoring: [4, 3, 2] } # TIMES POWER
      - { target: [2, 1], scoring: [1, 2, 3] } # MINUS PLUS, by way of -1
      - { target: [7, 1], scoring: [1, 2, 3] } # none, though 1 + (2 * 3) is 7
    dice: [d12: $target, d6: $scoring]
    steps: *play-once

  - id: divides
    name: The solver uses DIVIDE, which drops any remainder
    part: Part 2
    points: 3
    hint: Try every operator, and leave the arithmetic to evaluate.
    ignore: [whitespace, case]
    each:
      - { target: [5, 2], scoring: [6, 5, 3] } # TIMES DIVIDE
      - { target: [3, 2], scoring: [6, 4, 5] } # DIVIDE PLUS, as 6 / 4 is 1
      - { target: [11, 11], scoring: [3, 5, 2] } # POWER DIVIDE, by way of 243
    dice: [d12: $target, d6: $scoring]
    steps: *play-once

  - id: first-solution
    name: Of several solutions, the result is the first
    part: Part 2
    points: 3
    hint: Try the operators in the order of the enum, and return as soon as one works.
    ignore: [whitespace, case]
    each:
      - { target: [6, 1], scoring: [6, 1, 1] } # PLUS MINUS
      - { target: [2, 2], scoring: [2, 2, 1] } # PLUS TIMES
      - { target: [3, 1], scoring: [1, 1, 3] } # MINUS PLUS, by way of 0
    dice: [d12: $target, d6: $scoring]
    steps: *play-once

  - id: any-size
    name: Games of other sizes are solved
    part: Part 2
    points: 4
    hint: There is one operator fewer than there are scoring dice. Leave the arithmetic to evaluate.
    ignore: [whitespace, case]
    each:
      - { t: 1, s: 2, target: [12], scoring: [3, 4] } # TIMES
      - { t: 3, s: 4, target: [10, 1, 10], scoring: [1, 5, 5, 2] } # TIMES PLUS POWER
      - { t: 3, s: 4, target: [1, 1, 11], scoring: [3, 5, 4, 5] } # MINUS POWER MINUS
      - { t: 4, s: 5, target: [2, 3, 2, 2], scoring: [2, 1, 3, 1, 4] } # PLUS PLUS TIMES TIMES
      - { t: 2, s: 4, target: [3, 1], scoring: [1, 2, 2, 4] } # POWER MINUS PLUS, as -1 / 2 is 0
      - { t: 2, s: 5, target: [6, 4], scoring: [3, 5, 4, 5, 6] } # POWER POWER PLUS TIMES, which overflows
    dice: [d12: $target, d6: $scoring]
    steps:
      - const game = new MathDice($t, $s)
      - game.play()
      - call: game.toString()
        matchesReference: true

  - id: plays-again
    name: Each play starts afresh
    part: Part 2
    points: 3
    hint: A play with no solution clears the last result, and the next play makes a new one.
    ignore: [whitespace, case]
    dice:
      [d12: [5, 3], d6: [6, 5, 4], d12: [10, 5], d6: [2, 4, 3], d12: [9, 3], d6: [6, 5, 3], d12: [5, 1], d6: [3, 2, 4]]
    steps:
      - const game = new MathDice()
      - game.play()
      - game.play()
      - call: game.toString()
        returns: "Target dice:\n  10  5\nScoring dice:\n  2  4  3\n"
      - game.play()
      - call: game.toString()
        returns: "Target dice:\n  9  3\nScoring dice:\n  6  5  3\nResult:\n  TIMES  MINUS\n"
      - game.play()
      - call: game.toString()
        returns: "Target dice:\n  5  1\nScoring dice:\n  3  2  4\nResult:\n  MINUS  PLUS\n"

  - id: random-games
    name: The solver is right about random games
    part: Part 2
    points: 4
    ignore: [whitespace, case]
    dice: [d12, d12, d6]
    each: { scoring: [3, 5] }
    trials: 30
    steps:
      - const game = new MathDice(2, $scoring)
      - game.play()
      - call: game.toString()
        matchesReference: true

  - id: compiles
    name: The code compiles
    part: Whole lab
    points: 5
    compiles: true

  - id: style
    name: The style audit passes
    part: Whole lab
    gate: true
    style: { java: math-dice/checkstyle.xml, typescript: math-dice/biome-rules.json }
    lineLength: { typescript: 80 }
    docComments: { typescript: true }

samples:
  - folder: ../submissions/math-dice/sample-ada
  - folder: ../submissions/math-dice/sample-ben
  # Four bugs at once: it refuses 2 and 100 sides, compares values in equals, overloads equals and never divides.
  - folder: ../submissions/math-dice/sample-cleo
    fails: [two-sides, hundred-sides, equals-not-value, die-methods, divides, random-games]
  # It keeps the caller's array, and leaves out a pair of braces.
  - folder: ../submissions/math-dice/sample-dev
    fails: [copies-array, style]
  # Its compareTo doesn't compile.
  - folder: ../submissions/math-dice/sample-eli
    fails: [compare-to, compare-to-special, compiles]
  # Part 1 alone.
  - folder: ../submissions/math-dice/sample-fay
    fails:
      - math-dice-structure
      - solve-recursive
      - solve-loop
      - new-game
      - game-to-string
      - no-solution
      - solves
      - divides
      - first-solution
      - any-size
      - plays-again
      - random-games
      - compiles
  # Classic mistakes. Each is a right solution with one change.
  - folder: math-dice/bugs/equals-by-value
    fails: [equals-not-value]
    explains: >-
      Your equals compares the values that the dice show. Two dice of one class are equal when their indexes are,
      whatever values they have there.
  - folder: math-dice/bugs/compares-backwards
    fails: [compare-to, compare-to-special]
    explains: >-
      Your compareTo has its sign the wrong way round. Subtract the other die's value from this die's.
  - folder: math-dice/bugs/keeps-the-array
    fails: [copies-array]
    explains: >-
      Your SpecialDie keeps the caller's array, so a later change to that array changes the die. Make a copy in the
      constructor.
  - folder: math-dice/bugs/value-is-index
    fails:
      [
        compare-to-special,
        die-to-string,
        regular-die-value,
        new-game,
        game-to-string,
        no-solution,
        solves,
        divides,
        first-solution,
        any-size,
        plays-again,
        random-games,
      ]
    explains: >-
      Your RegularDie shows its index, which counts from 0, so every die is 1 too low. Return the index plus 1 from
      value().
  - folder: math-dice/bugs/keeps-failed-result
    fails: [game-to-string, no-solution, solves, plays-again, random-games]
    explains: >-
      When there is no solution, your play() keeps the last operators that solve tried. Set result to null if solve
      returns false.

setAside:
  - file: RegularDie
    line: throw new
    becomes: sides.X
    reason: The exception's message is free.
