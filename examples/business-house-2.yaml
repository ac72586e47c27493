# Business House, the second worked example: three players, seven throws each.
#   npm start -- play examples/business-house-2.yaml
# It ends, as cash/assets: Ann 650/500, Bob 750/300, Cy 850/200, and the bank holds 5750.
# docs/presets.md says why the figures first published with it differ.
preset: business-house
players:
  - name: Ann
  - name: Bob
  - name: Cy
# The die is scripted: Ann, Bob and Cy take these in turn, and the game ends when they run out.
throws: [2, 2, 1, 4, 2, 3, 4, 1, 3, 2, 2, 7, 4, 7, 2, 4, 4, 2, 2, 2, 2]
