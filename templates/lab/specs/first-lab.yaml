# yaml-language-server: $schema=lab.schema.json
formatVersion: 1
lab: first-lab
title: Counter
# Paths start from this file. The lab is offered in each language that has a folder in its reference.
reference: ../reference/first-lab
instructions: first-lab/instructions.md
submit: [Counter]

checks:
  - id: counts
    name: A counter starts at 0, and each click adds 1
    points: 4
    # Steps are written in TypeScript, and are run in the student's language.
    steps:
      - const counter = new Counter(5)
      - call: counter.value()
        returns: 0
      - counter.click()
      - counter.click()
      - call: counter.value()
        returns: 2

  - id: bad-limit
    name: A limit under 1 is refused
    points: 2
    each: { limit: [0, -3] }
    steps:
      - call: new Counter($limit)
        throws: { java: IllegalArgumentException, typescript: RangeError }

  - id: stops
    name: A counter stops at its limit
    points: 2
    hidden: true
    steps:
      - const counter = new Counter(1)
      - counter.click()
      - counter.click()
      - call: counter.value()
        returns: 1

  - id: private
    name: Counter keeps its attributes private
    points: 1
    structure: { class: Counter, visibility: private }

  - id: comments
    name: Each method has a comment
    points: 1
    manual: Full marks if the comments say what the methods are for.

# `labgrade validate` holds each of these to its outcome.
samples:
  - folder: ../submissions/first-lab/sample-ada
  - folder: ../submissions/first-lab/sample-ben
    fails: [stops]

# It also puts small faults into the reference, and each must fail a check unless it is set aside here.
setAside:
  - file: Counter
    line: The limit must be
    becomes: '1.X"'
    reason: The wording of the message is free.
