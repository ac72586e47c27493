# Format 1, as a person writes it. Files like this are kept by users: add samples, never edit them.
format: 1
preset: classic
rules: { pot: 500, auctions: false, bank: 9000 }
board: classic
players:
  - name: Ann
    strategy: buyer:reserve=5000
    cash: 900
    position: Illinois Avenue
    deeds: [1, Baltic Avenue]
    jail: null
    jailCards: [chance]
    out: false
  - name: Bob
    strategy: { name: passive }
    cash: 700
    position: 39
    deeds: [Reading Railroad]
  - cautious
buildings: { 1: 4, Baltic Avenue: 5 }
mortgaged: [5]
potBalance: 650
bankBalance: 8000
next: 1
played: { turns: 61, rounds: 20 }
decks: { chance: [back-three] }
throws: [[1, 3], [3, 4]]
