# yaml-language-server: $schema=lab.schema.json
formatVersion: 1
lab: word-count
title: Word Count
reference: ../reference/word-count
instructions: word-count/instructions.md
submit: [WordList, WordCount]
provided: [Entry]
helpers: [Workload]
data: word-count/data

checks:
  - id: one-word
    name: A word that comes again is counted again
    points: 3
    steps:
      - const list = new WordList()
      - list.add("elm")
      - list.add("elm")
      - call: list.entries()
        returns: [{ word: elm, count: 2 }]

  - id: entries
    name: Words are listed in alphabetical order
    points: 4
    partial: true
    each:
      - { first: ash, second: elm, third: oak }
      - { first: oak, second: elm, third: ash }
      - { first: ash, second: oak, third: elm }
    steps:
      - const list = new WordList()
      - list.add("$first")
      - list.add("$second")
      - list.add("$third")
      - call: list.entries()
        returns:
          - { word: ash, count: 1 }
          - { word: elm, count: 1 }
          - { word: oak, count: 1 }

  - id: most-common
    name: The most common word wins, and a tie goes to the first in the alphabet
    points: 2
    partial: true
    each:
      - { third: yew, word: elm, count: 1 }
      - { third: oak, word: oak, count: 2 }
    steps:
      - const list = new WordList()
      - list.add("oak")
      - list.add("elm")
      - list.add("$third")
      - call: list.mostCommon()
        returns: { word: $word, count: $count }

  - id: empty
    name: An empty list has no most common word
    points: 2
    steps:
      - call: new WordList().mostCommon()
        throws: { java: IllegalStateException, typescript: RangeError }
        message: The list is empty.

  - id: report
    name: The report has a line for each word
    points: 3
    partial: true
    # In this check and the next, the first text leaves one word, so a slip in order or repeats costs only half.
    each:
      - { text: "Row!\n", report: "row 1\n" }
      - { text: "Row, row your boat.\n", report: "boat 1\nrow 2\nyour 1\n" }
    run: WordCount
    args: [in.txt, out.txt]
    files: { in.txt: $text }
    writes: { out.txt: $report }

  - id: stop-words
    name: The words in stop-words.txt are left out
    points: 3
    partial: true
    each: { text: [short.txt, harbour.txt] }
    run: WordCount
    args: [$text, report.txt]
    files: { short.txt: "The boat.\n" }
    writes: { report.txt: { matchesReference: true } }

  - id: many-words
    name: Ten thousand words are counted rightly
    points: 1
    hidden: true
    steps:
      - call: Workload.thousandWords(10).entries()
        matchesReference: true

  - id: own-list
    name: The list is made of your own nodes
    points: 2
    structure:
      - class: WordList
        bans: { java: [java.util.HashMap, java.util.TreeMap, java.util.LinkedList], typescript: [Map] }
      - { file: WordCount, creates: WordList }

samples:
  - folder: ../submissions/word-count/sample-ada
  - folder: ../submissions/word-count/sample-ben
  - folder: ../submissions/word-count/sample-cleo
    fails: [report, stop-words]
  - folder: ../submissions/word-count/sample-dev
    fails: [entries, most-common, report, stop-words]
