# yaml-language-server: $schema=lab.schema.json
formatVersion: 1
lab: bank-account
title: Bank Account
reference: ../reference/bank-account
instructions: bank-account/instructions.md
submit: [Kind, Account, Teller]

checks:
  - id: opens
    name: A new account is empty, and knows its kind
    points: 2
    each: { kind: [CHECKING, SAVINGS] }
    steps:
      - const account = new Account(Kind.$kind)
      - call: account.getBalance()
        returns: 0
      - call: account.getKind()
        is: Kind.$kind

  - id: deposits
    name: Deposits add up
    points: 2
    steps:
      - const account = new Account(Kind.SAVINGS)
      - account.deposit(30)
      - account.deposit(1)
      - call: account.getBalance()
        returns: 31

  - id: bad-amounts
    name: An amount must be positive
    points: 2
    each: { method: [deposit, withdraw], amount: [0, -5] }
    steps:
      - const account = new Account(Kind.CHECKING)
      - call: account.$method($amount)
        throws: { java: IllegalArgumentException, typescript: RangeError }
      - call: account.getBalance()
        returns: 0

  - id: savings-limit
    name: A savings account can be emptied, but not overdrawn
    points: 3
    hint: A withdrawal that is refused changes nothing.
    steps:
      - const account = new Account(Kind.SAVINGS)
      - account.deposit(50)
      - call: account.withdraw(51)
        returns: false
      - call: account.withdraw(50)
        returns: true
      - call: account.getBalance()
        returns: 0

  - id: overdraft
    name: A checking account can be overdrawn by 100
    points: 3
    hidden: true
    steps:
      - const account = new Account(Kind.CHECKING)
      - call: account.withdraw(100)
        returns: true
      - call: account.withdraw(1)
        returns: false
      - call: account.getBalance()
        returns: -100

  - id: teller-pays
    name: The teller asks, pays out and ends
    points: 2
    run: Teller
    args: [80]
    dialogue:
      - prints: Withdraw how much?
      - type: 30
        prints: "Balance: 50"
        ends: true

  - id: teller-refuses
    name: The teller refuses to overdraw
    points: 2
    partial: true
    each: { amount: [21, 500] }
    run: Teller
    args: [20]
    input: $amount
    matches: 'Not enough money\.\s+Balance: 20\b'

  - id: design
    name: Kind is an enum, and Account keeps its attributes private
    points: 2
    structure:
      - { enum: Kind, members: [CHECKING, SAVINGS] }
      - { class: Account, visibility: private }
      - { file: Teller, calls: Account.withdraw }

  - id: compiles
    name: The code compiles
    points: 1
    compiles: true

  - id: comments
    name: Each method has a comment
    points: 1
    manual: Full marks if the comments say what the methods are for.

samples:
  - folder: ../submissions/bank-account/sample-ada
  - folder: ../submissions/bank-account/sample-ben
  - folder: ../submissions/bank-account/sample-cleo
    fails: [savings-limit, overdraft]
  - folder: ../submissions/bank-account/sample-dev
    fails: [design]

setAside:
  - typescript:
      file: Teller
      line: terminal.close()
      reason: A program that asks nothing more counts as ended, even if it leaves the terminal open.
