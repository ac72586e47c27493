// Where each feature goes among the network's inputs: the table's first, and then a row for each player who is still
// in, from whoever throws next. Each is divided by the amount that should count for half, since the network squashes
// it. Most are 0 most of the time, which makes the network quick. Any change to one needs `npm run train`.

export const enum TableInput {
  /** The board and the rules, which never change. */
  Rules = 0,
  State = 15,
  Race = 25,
}

/** For each band of groups. */
export const enum Band {
  /** Of whole groups: their merit, and their `Site`'s three incomes. */
  Whole,
  Now,
  Soon,
  Later,
  // The rest are the merit of groups that are held in part.
  /** One lot is lacking, and it is for sale. */
  OneToBuy,
  /** One rival has all the rest: the greater part held, and the lesser. */
  Leading,
  Blocking,
  /** Several lots are lacking, and all are for sale. */
  Begun,
  /** Rivals have some, and some is for sale. */
  Contested,
  /** Two or more rivals have the rest. */
  Split,
  Count,
}

/** Where each part of a player's row starts, after the bands. */
export const enum PlayerInput {
  /** By the kind of part held, what such groups would earn with the player's funds spent on them. */
  Parts = 80,
  /** The same for groups whose last lot is for sale, by the chance of landing there soon. */
  PartsNear = 86,
  Trades = 87,
  Risks = 93,
  Own = 107,
  Race = 152,
  MayBuild = 158,
  /** Set only in training, so that what follows an attack is not taken for ordinary play. */
  Attacker = 159,
}

export const TABLE_FEATURES = 32;
export const PLAYER_FEATURES = 160;

/** How many inputs so many players have; and so where the row of the player at that place starts. */
export const inputsFor = (players: number) => TABLE_FEATURES + players * PLAYER_FEATURES;
