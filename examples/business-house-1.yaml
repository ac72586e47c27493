# Business House, the first worked example: three players, seven throws each.
#   npm start -- play examples/business-house-1.yaml
# It ends, as cash/assets: Ann 1100/500, Bob 600/0, Cy 1150/0, and the bank holds 5150.
# docs/presets.md says why the figures first published with it differ.
preset: business-house
players:
  - name: Ann
  - name: Bob
  - name: Cy
# The die is scripted: Ann, Bob and Cy take these in turn, and the game ends when they run out.
throws: [2, 2, 1, 4, 4, 2, 4, 4, 2, 2, 2, 1, 4, 4, 2, 4, 4, 2, 2, 2, 1]
