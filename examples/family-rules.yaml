# The classic game as one family plays it. `rentier list switches` shows all that can go under `rules`.
#   npm start -- simulate examples/family-rules.yaml
preset: classic
rules:
  pot: 100 # taxes and fines pile up on Free Parking, which starts with 100
  goBonus: 200 # double pay for landing on Go
  auctions: false # a deed that is turned down stays with the bank
  rentInJail: false # prisoners collect nothing
  maxRounds: 40 # bedtime
  onLimit: worth # and then the richest wins, counting deeds and buildings
players:
  - name: Ann
    strategy: buyer:reserve=0 # builds with her last coin
  - name: Bob
    strategy: cautious:reserve=400 # buys only if 400 is left
  - name: Cy
    strategy: impulsive
    cash: 2000 # the youngest gets a head start
