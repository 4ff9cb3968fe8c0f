# yaml-language-server: $schema=lab.schema.json
formatVersion: 1
lab: letter-rack
title: Letter Rack
reference: ../reference/letter-rack
instructions: letter-rack/instructions.md
submit: [Rack, { java: OwnRackTest, typescript: own-rack.test }]

checks:
  - id: adding
    name: Tiles can be added
    points: 4
    partial: true
    suite: &public { java: letter-rack/tests/RackTest.java, typescript: letter-rack/tests/rack.test.ts }
    tests: [add*]

  - id: removing
    name: Tiles can be removed
    points: 4
    partial: true
    suite: *public
    tests: [remove*]

  - id: scoring
    name: A rack is scored
    points: 6
    partial: true
    hidden: true
    suite: { java: letter-rack/tests/ScoreTest.java, typescript: letter-rack/tests/score.test.ts }

  - id: own-tests
    name: Your tests catch faults
    points: 6
    studentTests: { java: OwnRackTest, typescript: own-rack.test }
    catches: 0.9

samples:
  - folder: ../submissions/letter-rack/sample-ada
  - folder: ../submissions/letter-rack/sample-ben
  - folder: ../submissions/letter-rack/sample-cleo
    fails: [removing, own-tests]
  - folder: ../submissions/letter-rack/sample-dev
    fails: [adding, own-tests]
