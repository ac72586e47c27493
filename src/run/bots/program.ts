import { askingStrategy } from '../../engine/decisions/hooks.js';
import { isForced, legalAction } from '../../engine/decisions/legal.js';
import type { Decision } from '../../engine/decisions/types.js';
import type { GameEvent } from '../../engine/events.js';
import type { Game } from '../../engine/game.js';
import type { Player } from '../../engine/player.js';
import type { Strategy } from '../../engine/strategy.js';
import { stateBehind } from '../../engine/view.js';
import { InputError, quote } from '../../rules/errors.js';
import { LIMITS } from '../../rules/limits.js';
import { Connection } from './connection.js';
import { AgentSide, cachedLayout } from '../../environment/agent-side.js';
import type { Guest } from '../../environment/task.js';
import { BotFailure } from './failure.js';
import {
  endMessage,
  type Greeting,
  HELLO,
  PROTOCOL,
  questionMessage,
  readAnswer,
  readGreeting,
  type AnswerReading,
  startMessage,
} from './protocol.js';
import type { BotSources } from './source.js';

/** Added to the timeout, for an interpreter to start or a model to load. */
const START_UP_SECONDS = 10;
/** For a program to save what it has learnt, once its input has closed. */
const EXIT_MILLISECONDS = 1000;

const described = ({ kind, square }: Decision, turns: number) =>
  `"${kind}"${square === undefined ? '' : ` about square ${square}`} after ${turns} turns`;

/** A program as a strategy. It runs once for each player that it plays, from game to game. */
export class ProgramBot {
  private readonly byPlayer = new Map<string, Connection>();
  private greeting: Greeting | null = null;
  private readonly stopping = new Set<Promise<void>>();
  /** Kept, so that the batches already queued do not each wait for the same failure. */
  private cannotStart?: InputError;

  constructor(
    private readonly name: string,
    private readonly command: string,
    private readonly limits: Omit<BotSources, 'sources'>,
  ) {}

  /** Starts a game for one player. Without `resign`, a bad answer stops the run. */
  sit(game: Game, player: Player, resign?: (cause: string) => void): Guest {
    const { name } = game.setup.players[player.listed];
    this.connect(name).tell(startMessage(game, player));
    const { greeting } = this;
    const side = greeting?.environment ? new AgentSide(game, player, greeting.skipUnchanged) : null;
    let forfeited = false;
    // Counted in each game, so that a fault reads the same whichever thread plays it.
    let questions = 0;
    const decide: Guest['decide'] = (question, news) => {
      const [least] = question.choices;
      if (forfeited || isForced(question) || !(side ?? greeting?.decisions.includes(question.kind)))
        return least;
      const open = side?.choiceAt(question, () => question);
      if (open && 'type' in open) return open;
      const environment = side &&
        open && {
          observation: [...side.observation(question)],
          size: cachedLayout(game).menu.names.length,
          actions: Object.fromEntries(open),
        };
      const id = ++questions;
      const heard = this.connect(name).ask(
        { ...questionMessage(id, question, game, news()), ...(environment && { environment }) },
        this.limits.timeoutSeconds,
      );
      const legal = (answer: unknown) => legalAction(game, player, question, answer);
      const reading: AnswerReading =
        'line' in heard ? readAnswer(heard.line, id, question, legal) : heard;
      if ('action' in reading) {
        side?.took(reading.action, question);
        return reading.action;
      }
      if (!reading.inStep) this.stop(name, 0);
      const asked = described(question, game.turns);
      if (!resign) throw new BotFailure(this.name, asked, `it ${reading.fault}.`);
      forfeited = true;
      resign(`asked ${asked}, it ${reading.fault}`);
      return least;
    };
    return { decide, end: (events) => this.byPlayer.get(name)?.tell(endMessage(game, events)) };
  }

  strategyForGame(): Strategy {
    const events: GameEvent[] = [];
    let guest: Guest | undefined;
    return {
      ...askingStrategy(
        (question) => guest?.decide(question, () => events.splice(0)) ?? question.choices[0],
      ),
      startGame: (context) => {
        const game = stateBehind(context.game);
        game.addListener({ push: (event) => events.length < LIMITS.events && events.push(event) });
        guest = this.sit(
          game,
          game.players[context.player.seat],
          this.limits.forfeit ? context.resign : undefined,
        );
      },
      endGame: () => guest?.end(events),
    };
  }

  async close(): Promise<void> {
    for (const player of this.byPlayer.keys()) this.stop(player, EXIT_MILLISECONDS);
    await Promise.all(this.stopping);
  }

  private connect(player: string): Connection {
    const running = this.byPlayer.get(player);
    if (running) return running;
    if (this.cannotStart) throw this.cannotStart;
    const connection = new Connection(this.command, HELLO);
    this.byPlayer.set(player, connection);
    const heard = connection.hear(this.limits.timeoutSeconds + START_UP_SECONDS);
    this.greeting = 'line' in heard ? readGreeting(heard.line) : null;
    if (this.greeting) return connection;
    this.stop(player, 0);
    const fault = 'line' in heard ? `wrote ${quote(heard.line)}` : heard.fault;
    this.cannotStart = new InputError(
      `cannot start ${quote(this.command)}: it ${fault}. It must first write the line {"protocol": ${PROTOCOL}}, and flush it.`,
      `bot ${this.name}`,
    );
    throw this.cannotStart;
  }

  private stop(player: string, graceMilliseconds: number): void {
    const stopped = this.byPlayer.get(player)?.stop(graceMilliseconds);
    if (!stopped) return;
    this.byPlayer.delete(player);
    this.stopping.add(stopped);
    void stopped.then(() => this.stopping.delete(stopped));
  }
}
