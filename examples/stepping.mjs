// A small search: at each chance to buy, try both answers on clones, and take the one that scores better.
// Build first, then run: node examples/stepping.mjs
import { SteppedGame } from 'rentier';

const GAMES = 20;
const PLAY_OUTS = 10;
const game = new SteppedGame({
  preset: 'classic',
  rules: { maxRounds: 20, onLimit: 'worth' },
  players: [{ name: 'Searcher' }, { name: 'Rival', strategy: 'buyer' }],
});

/** Buys and bids for what it can pay for, builds when it can, and otherwise does least. */
function byHabit({ question, position }) {
  const { kind, choices, price, seat } = question;
  const { cash } = position.players[seat];
  if (kind === 'buy' && cash >= price) return { type: 'yes' };
  if (kind === 'bid') return { type: 'bid', amount: Math.min(price, cash) };
  return choices.find(({ type }) => type === 'build') ?? choices[0];
}

function playToEnd(table, observation, choose) {
  while (!observation.done) observation = table.step(choose(observation));
  return observation.scores.Searcher;
}

/** Each action meets the same seeds, so that luck favours neither. */
function scoreOf(action, firstSeed) {
  let score = 0;
  for (let seed = firstSeed; seed < firstSeed + PLAY_OUTS; seed++) {
    const future = game.clone({ seed });
    score += playToEnd(future, future.step(action), byHabit);
  }
  return score;
}

function bySearch(observation) {
  if (observation.question.kind !== 'buy') return byHabit(observation);
  const firstSeed = observation.position.played.turns * PLAY_OUTS;
  const [no, yes] = game.legalActions();
  return scoreOf(no, firstSeed) > scoreOf(yes, firstSeed) ? no : yes;
}

for (const [name, choose] of Object.entries({ habit: byHabit, search: bySearch })) {
  let score = 0;
  for (let gameNumber = 1; gameNumber <= GAMES; gameNumber++) {
    score += playToEnd(game, game.reset({ seed: 1, gameNumber }), choose);
  }
  console.log(`By ${name}: ${score} of ${GAMES} games won`);
}
