import {
  assumedOfPosition,
  assumedOfRecord,
  type Assumptions,
  withRoundsLeft,
} from '../../analysis/assumptions.js';
import { waysToBuild } from '../../analysis/candidates/building.js';
import { type Choice, choiceAt, makeAlternative } from '../../analysis/candidates/choice.js';
import { readPlayer, readTrade } from '../../analysis/read-trade.js';
import { nameAt, namesIn, type Situation, situationAt } from '../../analysis/situation.js';
import { unplayed } from '../../engine/dealer.js';
import { makeDecision } from '../../engine/decisions/legal.js';
import type { Subject } from '../../engine/decisions/types.js';
import type { Game } from '../../engine/game.js';
import type { Player } from '../../engine/player.js';
import { toPosition, startsTurn } from '../../engine/position.js';
import { isOver } from '../../engine/turn.js';
import { InputError, quote } from '../../rules/errors.js';
import { Field } from '../../rules/field.js';
import type { GameFile } from '../../rules/game-file.js';
import { readOptions } from '../../rules/option.js';
import { readRandomSetup } from '../../run/random-setup.js';
import { correctionsIn } from '../../stepping/record.js';
import { decisionLabel } from '../../views/actions.js';
import type { CommandOptions } from '../command.js';
import { ADVISE, type AdviseValues } from './command.js';
import { playedMoment } from './played.js';
import { QUESTIONS } from './questions.js';
import { type Matter, type Topic, TOPICS } from './topics.js';

export type AdvicePlan = ReturnType<typeof planAdvice>;

function findTopic(values: AdviseValues): Topic | null {
  const asked = (Object.keys(TOPICS) as Topic[]).filter(
    (topic) => (values[topic] ?? false) !== false,
  );
  if (asked.length > 1)
    throw new InputError(`ask one question at a time, not ${asked.join(' and ')}.`);
  return asked.at(0) ?? null;
}

/** The position as the engine sees it, with its list as the turn order. */
function dealPosition(file: GameFile): Game {
  const { next, players } = readRandomSetup(file);
  const setup = readRandomSetup({
    ...file,
    next: players.findIndex(({ out }, seat) => seat >= next && !out),
  });
  const game = unplayed(setup);
  if (isOver(game)) throw new InputError('this game has reached its limit already.', 'played');
  if (game.players.some(({ deeds, seat }) => deeds.length > setup.players[seat].deeds.length)) {
    throw new InputError(
      'the deeds are still to be dealt: give the players theirs, or set this to 0.',
      'rules.dealtDeeds',
    );
  }
  return game;
}

function subjectIn(game: Game, values: AdviseValues, topic: Topic | null): [Player, Subject] {
  const asker = values.for === undefined ? null : readPlayer(game, new Field(values.for, 'for'));
  const player = asker ?? game.players[game.current];
  if (topic === null || topic === 'build') return [player, { kind: 'manage', when: 'turn-start' }];
  const field = new Field(values[topic], topic);
  if (topic !== 'trade') return [player, QUESTIONS[topic](game, player, field)];
  const [side, trade] = readTrade(game, field, asker);
  return [side, { kind: 'trade', trade }];
}

/** At the start of a turn, with the cards to come forgotten. */
function atStart(
  game: Game,
  assumed: Assumptions,
  values: AdviseValues,
  topic: Topic | null,
): Situation {
  const [player, subject] = subjectIn(game, values, topic);
  const decision = makeDecision(game, player, subject);
  return { game, player, decision, start: { ...toPosition(game), decks: {} }, past: null, assumed };
}

function inRecord(values: AdviseValues, topic: Topic | null, asked: CommandOptions<typeof ADVISE>) {
  const { record, moment, seat, ...found } = playedMoment(values, topic);
  const notes = [...found.notes, ...correctionsIn(record)];
  const { decision, game } = moment;
  const assumed = assumedOfRecord(record, asked);
  const isOwn =
    topic === null ||
    (topic === decision.kind && topic !== 'trade') ||
    (topic === 'build' && decision.kind === 'manage');
  // Before a real throw anyone may act, as at the start of a turn.
  const isPause = decision.kind === 'throw' && decision.purpose !== 'rent';
  if (decision.kind === 'draw' || decision.purpose === 'rent')
    throw new InputError(
      `here ${nameAt(game, decision.seat)} ${decisionLabel(decision, namesIn(game))}: say what came, and then ask.`,
    );
  if (isOwn && !isPause && (seat ?? decision.seat) === decision.seat)
    return { situation: situationAt(moment, assumed), notes };
  if (!isPause && !startsTurn(decision))
    throw new InputError(
      `here ${nameAt(game, decision.seat)} ${decisionLabel(decision, namesIn(game))}. In the middle of a turn, that is all that can be asked.`,
      isOwn ? 'for' : topic,
    );
  const whose = { ...values, for: seat ?? undefined };
  return { situation: atStart(dealPosition(toPosition(game)), assumed, whose, topic), notes };
}

function inPosition(file: GameFile, values: AdviseValues, topic: Topic | null, asked: object) {
  const stray = (['turn', 'decision'] as const).find((name) => values[name] !== undefined);
  if (stray)
    throw new InputError('this needs the record of a game, as play --save writes it.', stray);
  const game = dealPosition(file);
  const assumed = assumedOfPosition(file, game.setup, asked);
  return { situation: atStart(game, assumed, values, topic), notes: [] };
}

function buildChoice(situation: Situation): Choice {
  const { game, player } = situation;
  const plans = waysToBuild(situation);
  if (plans.length > 0)
    return choiceAt(
      situation,
      { ...makeAlternative(situation, []), label: 'Build nothing' },
      plans,
    );
  throw new InputError(
    game.rules.building === 'groups'
      ? `${quote(nameAt(game, player.seat))} cannot build: that takes a whole group, room on it, a building in stock, and the cash or deeds to mortgage.`
      : `this needs the switch building to be groups, and it is ${game.rules.building}.`,
    'build',
  );
}

/** Checks a question against its position, and lists the options. No game is played. */
export function planAdvice(file: GameFile, asked: CommandOptions<typeof ADVISE>) {
  const values = readOptions(ADVISE.options, asked);
  const topic = findTopic(values);
  const { situation: found, notes } = values.record
    ? inRecord(values, topic, asked)
    : inPosition(file, values, topic, asked);
  const assumed = withRoundsLeft(found.assumed, found.game.rounds, values.roundsLeft);
  const situation = { ...found, assumed };
  const { kind } = situation.decision;
  const question: Matter = kind === 'manage' ? (topic ?? 'best') : kind;
  const choice = topic === 'build' ? buildChoice(situation) : choiceAt(situation);
  return { question, situation, choice, values, notes };
}
