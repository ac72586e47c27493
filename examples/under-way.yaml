# A classic game after 20 rounds, with Bob to move. Who is ahead?
#   npm start -- simulate examples/under-way.yaml
# A square is its name or its number. The players are listed in turn order.
preset: classic
players:
  - name: Ann
    cash: 420
    position: Illinois Avenue
    deeds: [St. James Place, Tennessee Avenue, New York Avenue, Reading Railroad, Baltic Avenue]
  - name: Bob
    cash: 610
    position: 5
    deeds: [Park Place, Boardwalk, Water Works, Kentucky Avenue, Pacific Avenue]
    jailCards: [chance]
  - name: Cy
    strategy: buyer:jail=stay
    cash: 880
    jail: 1 # in jail, after one failed throw
    deeds: [Oriental Avenue, Vermont Avenue, Connecticut Avenue, Short Line, Marvin Gardens]
# 1 to 4 are houses, and 5 is a hotel.
buildings:
  St. James Place: 2
  Tennessee Avenue: 2
  New York Avenue: 2
  Park Place: 1
  Boardwalk: 2
  Oriental Avenue: 4
  Vermont Avenue: 4
  Connecticut Avenue: 5
mortgaged: [Water Works]
next: Bob
played: { turns: 61, rounds: 20 }
