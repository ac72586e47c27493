# Four traders, with Ann to move. She and Bob each hold the deed that the other lacks.
#   npm start -- advise examples/a-trade.yaml --trade "Illinois + 100 for New York"
preset: classic
players:
  - name: Ann
    cash: 700
    position: 10
    deeds: [St. James Place, Tennessee Avenue, Illinois Avenue, Reading Railroad, Baltic Avenue]
  - name: Bob
    cash: 650
    position: 5
    deeds: [Kentucky Avenue, Indiana Avenue, New York Avenue, Water Works, Park Place]
  - name: Cy
    cash: 800
    position: 28
    deeds: [Oriental Avenue, Vermont Avenue, Short Line, Marvin Gardens, Pacific Avenue]
  - name: Di
    cash: 750
    position: 20
    deeds: [Connecticut Avenue, States Avenue, Virginia Avenue, Atlantic Avenue, Boardwalk]
next: Ann
played: { turns: 48, rounds: 12 }
