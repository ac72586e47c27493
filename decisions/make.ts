// Picks decisions of every kind from mixed games, and plays each option to the end with `master` in every seat.
import { assumedOfRecord, supposing } from '../src/analysis/assumptions.js';
import { askForPlan } from '../src/analysis/candidates/advisers.js';
import { choiceAt, actionsKey } from '../src/analysis/candidates/choice.js';
import { cachedView } from '../src/analysis/candidates/paper.js';
import { Comparison, glanceAt } from '../src/analysis/compare.js';
import { Evaluator, seedFor } from '../src/analysis/evaluate.js';
import { outcomeShare } from '../src/analysis/margins.js';
import { type Situation, situationAt } from '../src/analysis/situation.js';
import { movesIn } from '../src/commands/review/moves.js';
import { Dealer } from '../src/engine/dealer.js';
import { applyScenario } from '../src/engine/decisions/apply.js';
import { hooksFor } from '../src/engine/decisions/hooks.js';
import { actionOrFirst, isPhase } from '../src/engine/decisions/legal.js';
import type { Action, Decision } from '../src/engine/decisions/types.js';
import { Random } from '../src/engine/random.js';
import { withBoardLoaded } from '../src/formats/load.js';
import { Field } from '../src/rules/field.js';
import type { GameFile } from '../src/rules/game-file.js';
import { readSetup } from '../src/rules/setup.js';
import { playGame } from '../src/core.js';
import type { Runner } from '../src/run/runner.js';
import { decisionsIn, momentIn } from '../src/stepping/moment.js';
import { readRecord } from '../src/stepping/record.js';
import { chooseStrategy } from '../src/strategies/registry.js';
import { winChances } from '../src/strategies/value/chances.js';
import type { Benchmark, StoredDecision } from './stored.js';

const BOTS = ['master', 'expert', 'trader', 'trader-v1'];
const FIELD = [...BOTS, 'master:noise=60'];
const HARBOUR = 'examples/boards/harbour.csv';
const TABLES: GameFile[] = [
  { preset: 'classic' },
  { preset: 'classic', board: HARBOUR },
  { preset: 'speed' },
  { preset: 'classic', board: HARBOUR },
  { preset: 'classic' },
  { preset: 'classic', rules: { houses: 12 } },
  { preset: 'classic', rules: { building: 'on-landing', maxRounds: 60, onLimit: 'worth' } },
];
const SEATS = [4, 2, 3, 5, 4, 6];
const WANTED: Partial<Record<Decision['kind'], number>> = {
  manage: 64,
  trade: 44,
  buy: 24,
  bid: 20,
  jail: 14,
  raise: 14,
  bus: 6,
  lift: 5,
  triple: 4,
  upgrade: 4,
  // None came up in 15,000 of these games.
  'bid-piece': 0,
  'sell-for-debt': 3,
};
/** From each game, so that they are of many games. */
const MOST_OF_A_GAME = 3;
/** Besides the bots' own: doing least, and the best at a glance. */
const MOST_OPTIONS = 3;
/** A player with less of a chance, or more than all but this, has little to decide. */
const LEAST_CHANCE = 0.05;

function askBot(bot: string, situation: Situation): Action[] {
  const { game, player, decision, start, past, assumed } = situation;
  const { make } = chooseStrategy(new Field(bot));
  if (isPhase(decision.kind)) return askForPlan(situation, { make });
  // The turn is played again up to the decision, and the bot takes over there.
  let answer: Action | undefined;
  const own = make();
  const noting = hooksFor(
    ({ subject, put }) => {
      const action = put(own);
      if (subject.kind === decision.kind) answer ??= action;
      return action;
    },
    () => undefined,
  );
  const makers = start.players.map((_, seat) => (seat === player.seat ? () => noting : make));
  const dealer = new Dealer(readSetup(supposing(start, assumed)), makers);
  dealer.deal(1, 1);
  applyScenario(dealer.game, past ?? {});
  dealer.play(game.turns + 1);
  return [actionOrFirst(game, player, decision, answer)];
}

async function* situations(seed: number): AsyncGenerator<Situation> {
  const wanted = { ...WANTED };
  const random = new Random();
  for (let number = 1; Object.values(wanted).some((count) => count > 0); number++) {
    random.seed(seed, number, 0);
    const pick = () => FIELD[Math.floor(random.fraction() * FIELD.length)];
    const players = Array.from({ length: SEATS[number % SEATS.length] }, pick);
    const file = await withBoardLoaded({ ...TABLES[number % TABLES.length], players }, {});
    const record = readRecord(playGame(file, { seed, gameNumber: number, record: true }).record);
    const moves = movesIn(decisionsIn(record).filter(({ turn }) => turn <= 40 * players.length));
    const order = [...moves.keys()];
    random.shuffle(order, 0, order.length);
    const taken = new Set<string>();
    for (const { decision, place } of order.map((at) => moves[at])) {
      const { kind, seat } = decision;
      if (!wanted[kind] || taken.has(kind) || taken.size === MOST_OF_A_GAME) continue;
      const moment = momentIn(record, place);
      if (!moment || record.stepper.game.rounds > 200) continue;
      const situation = situationAt(moment, assumedOfRecord(record));
      const chance = winChances(cachedView(moment.game))[seat];
      const isLive = Math.min(chance, 1 - chance) > LEAST_CHANCE || kind === 'sell-for-debt';
      if (!isLive || choiceAt(situation).options.length < 2) continue;
      taken.add(kind);
      wanted[kind]--;
      yield situation;
    }
  }
}

const rounded = (share: number) => Number(share.toFixed(4));

export async function makeBenchmark(
  runner: Runner,
  seed: number,
  games: number,
): Promise<Benchmark> {
  const tables: string[] = [];
  const decisions: StoredDecision[] = [];
  for await (const situation of situations(seed)) {
    const evaluator = new Evaluator(runner);
    const own = seedFor(seed, decisions.length);
    const all = new Comparison(choiceAt(situation), own);
    await glanceAt(evaluator, [all]);
    all.shortlist(MOST_OPTIONS);
    const plays = BOTS.map((bot) => askBot(bot, situation));
    const liked = all.entered.map((at) => all.choice.options[at].actions);
    const choice = choiceAt(situation, undefined, [...liked, ...plays.toReversed()]);
    const whole = Object.assign(new Comparison(choice, own), { depth: 'deep' as const });
    const each = whole.entered.map((option) => whole.of(option));
    await evaluator.play([{ each, games }]);
    const { rules, board, ...position } = whole.origin.start;
    const table = JSON.stringify({ rules, board });
    if (!tables.includes(table)) tables.push(table);
    const { decision, turns, options, limit } = choice;
    const findOption = (play: Action[]) =>
      options.findIndex(({ actions }) => actionsKey(actions) === actionsKey(play));
    decisions.push({
      table: tables.indexOf(table),
      position,
      decision: { ...decision, choices: [] },
      turns,
      limit,
      options: options.map(({ label, actions, scenario }) => ({ label, actions, scenario })),
      bots: Object.fromEntries(BOTS.map((bot, at) => [bot, findOption(plays[at])])),
      scores: each.map((one) =>
        rounded(outcomeShare(one, ({ chances }) => chances[decision.seat]).value),
      ),
      margins: whole.entered.map((a) => whole.entered.map((b) => rounded(whole.gain(a, b).luck))),
    });
    console.error(`${decisions.length}. ${decision.kind}, ${options.length} options`);
  }
  const read = tables.map((table) => JSON.parse(table) as Benchmark['tables'][number]);
  return { format: 1, seed, games, tables: read, decisions };
}
