import { defaultSettings, type Settings } from '../definition.js';

export const tuned = (value: number, max: number, [from, to, step]: number[], help: string) => ({
  help,
  default: value,
  min: 0,
  max,
  search: { from, to, step },
});

export const TRADER_PARAMETERS = {
  horizon: tuned(30, 1000, [10, 50, 5], 'Rounds of rent that it counts on when it values a group'),
  blocking: tuned(
    0.3,
    10,
    [0, 0.6, 0.1],
    "Share of a group's worth that it sees in holding part of it, or in keeping it from a rival",
  ),
  fairness: tuned(
    0.95,
    10,
    [0.6, 1.1, 0.05],
    "The least that it must gain by a trade, as a share of the other side's gain",
  ),
  caution: tuned(
    5,
    100,
    [0, 16, 2],
    'Reserve to keep, in multiples of the rent that its next throw is expected to cost',
  ),
  jailRisk: tuned(
    0.7,
    100,
    [0, 3, 0.25],
    "It stays in jail once a turn's expected rent is this many times a turn's salary",
  ),
  hoard: {
    help: 'In a shortage, it keeps its houses instead of building hotels',
    default: 'yes',
    choices: ['yes', 'no'],
  },
};

export type TraderSettings = Settings<typeof TRADER_PARAMETERS>;

export const USUAL_TRADER = defaultSettings(TRADER_PARAMETERS);
