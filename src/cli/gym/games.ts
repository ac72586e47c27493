// Many episodes of one set-up, stepped in one message.
import { dirname } from 'node:path';
import { observe } from '../../engine/position.js';
import { readEngine } from '../../engine/version.js';
import { Episode, type Step } from '../../environment/episode.js';
import { type EnvironmentOptions, Task } from '../../environment/task.js';
import { listRemarks } from '../../formats/board/use.js';
import { loadGame, withBoardLoaded } from '../../formats/load.js';
import { grouped, InputError } from '../../rules/errors.js';
import type { Field } from '../../rules/field.js';
import type { GameFile } from '../../rules/game-file.js';
import { LIMITS } from '../../rules/limits.js';
import { text } from '../../rules/option.js';
import { type Bots, openBots } from '../../run/bots/open.js';
import { type BotSources, readBotSources } from '../../run/bots/source.js';
import { makeRecord } from '../../stepping/record.js';
import type { Seating } from '../../stepping/stepper.js';
import { writeAccount } from '../../views/account.js';
import { warn } from '../output.js';

export type GymReply = Record<string, unknown> & { bytes?: Uint8Array };

/** One game of a vector. It has bots of its own, since a program plays one game at a time. */
interface Slot {
  readonly bots: Bots;
  episode?: Episode;
  steps: number;
}

type Deal = Pick<Seating, 'seed' | 'gameNumber'>;

/** All the observations as 32-bit floats, then all the masks. The rest is JSON. */
function packSteps(steps: readonly Step[], masked = steps.map(() => false)): GymReply {
  const parts = [
    ...steps.map(({ observation }) => new Uint8Array(observation.buffer)),
    ...steps.map(({ mask }) => mask),
  ];
  return {
    seats: steps.map(({ seat }) => seat),
    rewards: steps.map(({ reward }) => reward),
    allRewards: steps.map(({ rewards }) => rewards),
    terminated: steps.map(({ terminated }) => terminated),
    truncated: steps.map(({ truncated }) => truncated),
    masked,
    bytes: Buffer.concat(parts),
  };
}

/** A game file, or the path of one. */
async function gameIn(field: Field): Promise<GameFile> {
  const given = field.or({}).value;
  const isPath = typeof given === 'string';
  return withBoardLoaded(isPath ? await loadGame(given) : (given as GameFile), {
    folder: isPath ? dirname(given) : '.',
    onReading: (reading) => listRemarks(reading).forEach((remark) => warn(remark)),
  });
}

function botsIn(request: Field): BotSources {
  const named = request.at('strategies');
  const strategies = Object.fromEntries(
    named.keys().map((name) => [name, text.read(named.at(name))]),
  );
  return readBotSources({ strategies, botTimeout: request.at('bot_timeout').value as number });
}

export class GymGames {
  /** Unless it is `strict`, a masked action stands for the one that does least. An episode is cut off after `mostSteps`. */
  private constructor(
    private readonly task: Task,
    private readonly slots: readonly Slot[],
    private readonly strict: boolean,
    private readonly mostSteps: number,
  ) {}

  static async open(request: Field): Promise<GymGames> {
    const game = await gameIn(request.at('game'));
    const count = request.at('num_envs').integer(1, LIMITS.gymGames);
    const sources = botsIn(request);
    const slots: Slot[] = [];
    while (slots.length < count) slots.push({ bots: await openBots(sources), steps: 0 });
    const { strategies, guests } = slots[0].bots;
    const options = {
      strategies,
      seats: request.at('seats').value,
      reward: request.at('reward').value,
      skipUnchanged: request.at('skip_unchanged').or(false).boolean(),
    } as EnvironmentOptions;
    const task = new Task(game, options, Object.keys(guests));
    const most = Math.floor(
      LIMITS.gymReplyBytes / (4 * task.observationNames.length + task.actionNames.length),
    );
    if (count > most)
      request
        .at('num_envs')
        .fail(`with this game, the limit is ${grouped(most)}: more would not fit in one reply.`);
    const limit = request.at('max_episode_steps');
    return new GymGames(
      task,
      slots,
      request.at('strict').boolean(),
      limit.given ? limit.integer(1, Infinity) : Infinity,
    );
  }

  async close(): Promise<void> {
    await Promise.all(this.slots.map(({ bots }) => bots.close()));
  }

  names(): GymReply {
    const { observationNames, actionNames } = this.task;
    return { observationNames, actionNames };
  }

  /** A game without a seed goes on to the next game number of its last. With `game`, all start from that position. */
  async reset(request: Field): Promise<GymReply> {
    const position = request.at('game');
    const task = position.given ? this.task.from(await gameIn(position)) : this.task;
    const numbers = request.at('game_numbers').or(this.slots.map(() => 1));
    const gameNumbers = this.oneForEach(numbers).map((number) => number.integer(1, LIMITS.games));
    const deals = this.oneForEach(request.at('seeds')).map((seed, at) =>
      seed.given
        ? { seed: seed.integer(0, LIMITS.seed), gameNumber: gameNumbers[at] }
        : this.nextDeal(at),
    );
    return packSteps(deals.map((deal, at) => this.deal(at, task, deal)));
  }

  /** A game that has ended takes no action, and is dealt again. If any action is refused, none is taken. */
  step(request: Field): GymReply {
    const actions = this.oneForEach(request.at('actions')).map((action) => this.actionIn(action));
    const masked = actions.map(
      (action, at) => !this.hasEnded(at) && !this.dealt(at).open.has(action),
    );
    if (this.strict)
      masked.forEach((isMasked, at) => isMasked && this.dealt(at).check(actions[at]));
    const steps = actions.map((action, at) =>
      this.hasEnded(at)
        ? this.deal(at, this.dealt(at).task, this.nextDeal(at))
        : this.take(at, action),
    );
    return packSteps(steps, masked);
  }

  /** Takes several actions in one game, by which a client brings a new process to where its last one was. */
  replay(request: Field): GymReply {
    const at = this.indexIn(request);
    for (const action of request.at('actions').list('actions', 0, Infinity))
      if (!this.hasEnded(at)) this.take(at, this.actionIn(action));
    return packSteps([this.dealt(at).observe()]);
  }

  text(request: Field): GymReply {
    const { stepper, task, player, open } = this.chosen(request);
    const decision = stepper.stop?.decision ?? null;
    const position = observe(stepper.game, decision);
    const { events } = stepper;
    return {
      text: writeAccount({
        board: task.setup.board,
        position,
        seat: player.seat,
        events,
        decision,
        open,
      }),
    };
  }

  /** Rows of red, green, blue and opacity. */
  async picture(request: Field): Promise<GymReply> {
    const { stepper, task } = this.chosen(request);
    const [{ positionPicture }, { reportSvg }, { renderPixels }] = await Promise.all([
      import('../../views/board/starting-position.js'),
      import('../../views/report/picture.js'),
      import('../../formats/png.js'),
    ]);
    const { seed, gameNumber } = stepper.seating;
    const picture = positionPicture(observe(stepper.game), task.setup);
    const svg = reportSvg({
      title: `Game ${gameNumber}`,
      repeat: `Seed ${seed}`,
      engine: readEngine(task.setup),
      picture,
    });
    const { width, height, pixels } = renderPixels(svg);
    return { width, height, bytes: pixels };
  }

  record(request: Field): GymReply {
    const { stepper, task } = this.chosen(request);
    return { record: makeRecord(stepper, task.file) };
  }

  private oneForEach(field: Field): Field[] {
    return field.list(field.place, this.slots.length, this.slots.length);
  }

  private actionIn(field: Field): number {
    return field.integer(0, this.task.actionNames.length - 1);
  }

  private indexIn(request: Field): number {
    return request.at('index').integer(0, this.slots.length - 1);
  }

  private chosen(request: Field): Episode {
    return this.dealt(this.indexIn(request));
  }

  private dealt(at: number): Episode {
    const { episode } = this.slots[at];
    if (!episode) throw new InputError('no game is under way: call reset() first.');
    return episode;
  }

  private hasEnded(at: number): boolean {
    return this.dealt(at).isOver || this.slots[at].steps >= this.mostSteps;
  }

  private nextDeal(at: number): Deal {
    const { seed, gameNumber } = this.dealt(at).stepper.seating;
    return { seed, gameNumber: gameNumber + 1 };
  }

  private deal(at: number, task: Task, { seed, gameNumber }: Deal): Step {
    const slot = this.slots[at];
    slot.steps = 0;
    slot.episode =
      slot.episode?.task === task
        ? slot.episode.dealAgain(seed, gameNumber)
        : new Episode(task, seed, gameNumber, slot.bots.guests);
    return slot.episode.observe();
  }

  private take(at: number, action: number): Step {
    const episode = this.dealt(at);
    const [least] = episode.open.keys();
    const step = episode.step(episode.open.has(action) ? action : least);
    step.truncated = ++this.slots[at].steps >= this.mostSteps;
    return step;
  }
}
