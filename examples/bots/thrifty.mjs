// Keeps some cash in hand, except for a deed that goes with one it has. Otherwise it plays as `buyer`.
export default {
  parameters: { reserve: { help: 'cash to keep', default: 200, min: 0, max: 5000 } },
  create: ({ reserve }) => ({
    shouldBuy: ({ cash, price, property, player }) =>
      property.family.heldBy(player.seat) > 0 || cash - price >= reserve,
    bid: ({ cash, price }) => Math.min(price, cash - reserve),
  }),
};
