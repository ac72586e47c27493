/** What Rentier accepts. Past any of these it refuses, and names the limit. */
export const LIMITS = {
  players: { min: 2, max: 16 },
  squares: { min: 2, max: 1000 },
  dice: { min: 1, max: 4 },
  faces: { min: 2, max: 100 },
  amount: 1e9,
  balance: 2 ** 53,
  turns: 1e6,
  games: 1e10,
  timelineRounds: 10_000,
  seed: Number.MAX_SAFE_INTEGER,
  threads: 256,
  fileBytes: 10_000_000,
  /** Of a record or a transcript. */
  playedBytes: 100_000_000,
  /** Of one message to `rentier gym`, and of the observations and masks in one reply. */
  gymRequestBytes: 32_000_000,
  gymReplyBytes: 256_000_000,
  gymGames: 4096,
  decks: 100,
  cardsInDeck: 1000,
  /** In one list, and set off by one landing. */
  effectsInList: 20,
  effectsInChain: 10_000,
  skips: 1_000_000_000,
  levels: 100,
  textLength: 200,
  events: 1_000_000,
} as const;
