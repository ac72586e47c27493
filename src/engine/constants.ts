// These are `const enum`s so that they compile to literals: V8 reloads an imported constant at each use.

/** Players are accounts 0 to 15, by seat. */
export const enum Account {
  Nobody = -1,
  Bank = 16,
  Pot = 17,
  Count = 18,
}

export const enum Status {
  Free,
  Jailed,
  Out,
}

/** What landing on a square does at present. */
export const enum Action {
  /** Rent, a tax or nothing: an amount from the toll table, which may be 0. */
  Toll,
  Offer,
  /** Rent for a visitor; the owner may raise the street a level. */
  TollOrUpgrade,
  Card,
  GoToJail,
  Bonus,
  TakePot,
}
