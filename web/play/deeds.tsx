// Who holds what, a group at a time, and what a person may do with their own.
import { isOnLot, type LotAction } from '../../src/engine/decisions/types.js';
import { type DeedSquare, isDeed, topLevel } from '../../src/rules/board.js';
import { actionLabel } from '../../src/views/actions.js';
import { levelName } from '../../src/views/story.js';
import { inkOn } from '../../src/views/theme.js';
import { counted, decimal, listed, percent, signed } from '../../src/views/wording.js';
import { Dot } from '../parts/fields.js';
import { squareColours, type QuestionProps, Swatch, type TableProps } from './parts.js';
import { botTitle } from './seats.js';
import type { OpenGame } from './session.js';

const ownedFamilies = ({ families, playback: { scene } }: OpenGame, seat: number) =>
  families.filter((family) => family.some((square) => scene.owners[square] === seat));

function deedState({ setup, playback: { scene } }: OpenGame, square: number): string {
  const level = scene.levels[square] ?? 0;
  return [
    level > 0 && levelName(setup.board.squares[square], level),
    scene.mortgaged[square] && 'mortgaged',
  ]
    .filter(Boolean)
    .join(', ');
}

/** A small card for each deed of a group: filled if it is theirs, hollow if not. */
function Holdings({ game, seat }: { game: OpenGame; seat: number }) {
  const { board } = game.setup;
  const { owners, levels, mortgaged } = game.playback.scene;
  const colours = squareColours(board);
  function mark(square: number): string {
    const [printed, level = 0] = [board.squares[square], levels[square]];
    if (owners[square] !== seat) return '';
    if (mortgaged[square]) return 'M';
    if (printed.kind !== 'street') return printed.kind[0].toUpperCase();
    return level === 0 ? '' : level === topLevel(printed) ? 'H' : String(level);
  }
  return (
    <div class="holdings">
      {ownedFamilies(game, seat).map((family) => {
        const own = family.filter((square) => owners[square] === seat);
        const words = listed(
          own.map((square) => `${board.squares[square].name} ${deedState(game, square)}`.trim()),
        );
        return (
          <span
            role="img"
            title={words}
            aria-label={`${own.length} of ${family.length}: ${words}`}
            style={{ '--group': colours[family[0]], '--on-group': inkOn(colours[family[0]]) }}
          >
            {family.map((square) => (
              <i class={owners[square] === seat ? 'held' : undefined}>{mark(square)}</i>
            ))}
          </span>
        );
      })}
    </div>
  );
}

/** The chances as the turn on show began, so that they give nothing away. */
export function chancesNow({ session, game }: Pick<TableProps, 'session' | 'game'>) {
  const { chances, playback, record, setup } = game;
  const played = session.ending ? record.reached.turns : playback.turn - 1;
  return session.settings.coach ? chances[Math.max(setup.played.turns, played)] : null;
}

export function Players(props: TableProps) {
  const { game, look } = props;
  const { names, people, setup, playback } = game;
  const chances = chancesNow(props);
  const isBot = (seat: number) => Number(!people.includes(seat));
  const seats = [...names.keys()].sort((one, other) => isBot(one) - isBot(other));
  return (
    <section class="card seats" aria-label="The players">
      {seats.map((seat) => {
        const { name, cash, out, jailCards, jailed, position } = playback.scene.players[seat];
        const strategy = setup.players.find((player) => player.name === name)?.strategy ?? '';
        const notes = [
          isBot(seat) ? botTitle(strategy) : people.length === 1 && 'you',
          !out &&
            setup.board.squares[position].kind === 'jail' &&
            (jailed ? 'in jail' : 'just visiting'),
          jailCards > 0 && counted(jailCards, 'jail card'),
        ];
        return (
          <div class="seat">
            <Dot badge={look.badgeFor(name)} />
            <p>
              <b>{name}</b> <span class="hint">{notes.filter(Boolean).join(' · ')}</span>
            </p>
            <b>{out ? 'out' : decimal(cash)}</b>
            {chances && (
              <span class="chance">{out ? '' : `${percent(chances[seat], 0)} to win`}</span>
            )}
            <Holdings game={game} seat={seat} />
          </div>
        );
      })}
    </section>
  );
}

function rentsText(deed: DeedSquare): string {
  const when = (at: number) => (deed.kind === 'street' ? levelName(deed, at) : `${at + 1} owned`);
  const each = deed.rent.map((rent, at) =>
    at === 0 ? decimal(rent) : `${when(at)}: ${decimal(rent)}`,
  );
  return `Rent${deed.kind === 'utility' ? ', times the throw,' : ''} ${each.join(' · ')}`;
}

/** What a deed earns, and who has the rest of its group. */
export function DeedFacts({ game, square }: { game: OpenGame; square: number }) {
  const { setup, families, names, playback } = game;
  const printed = setup.board.squares[square];
  const others = families.find((family) => family.includes(square))?.filter((at) => at !== square);
  const holders = (others ?? []).map(
    (at) => names[playback.scene.owners[at] ?? -1] as string | undefined,
  );
  const held = [...new Set(holders)].map((name) => {
    const count = holders.filter((each) => each === name).length;
    return name === undefined ? `${count} unsold` : `${name} has ${count}`;
  });
  if (!isDeed(printed)) return null;
  return (
    <p class="hint">
      <Swatch colour={squareColours(setup.board)[square]} />
      {rentsText(printed)}.{held.length > 0 && ` The rest of its group: ${held.join(', ')}.`}
    </p>
  );
}

const VERBS: Record<LotAction, string> = {
  build: 'Build',
  lift: 'Lift',
  sell: 'Sell',
  sellGroup: 'Sell group',
  mortgage: 'Mortgage',
};

/** A person's deeds, each with a button for all that may be done with it. Whole groups come first. */
export function Lots({ session, game, question }: QuestionProps) {
  const { seat, choices, amounts } = question;
  const { board } = game.setup;
  const { owners, levels } = game.playback.scene;
  const colours = squareColours(board);
  const isWhole = (family: readonly number[]) =>
    Number(family.every((square) => owners[square] === seat));
  const own = ownedFamilies(game, seat)
    .sort((one, other) => isWhole(other) - isWhole(one))
    .flat()
    .filter((square) => owners[square] === seat);
  // Each has a place of its own, so that a second tap never meets another.
  const places: LotAction[][] = [['sellGroup'], ['sell', 'mortgage'], ['build', 'lift']];
  function button(square: number, types: LotAction[]) {
    const at = choices.findIndex(
      (choice) => isOnLot(choice) && choice.square === square && types.includes(choice.type),
    );
    const choice = choices[at];
    if (at < 0 || !isOnLot(choice)) return <span />;
    const label = actionLabel(question, choice, { board, players: game.names }, levels[square]);
    return (
      <button
        aria-label={`${label}, ${signed(amounts[at], 0)}`}
        onClick={() => void session.answer(choice)}
      >
        {VERBS[choice.type]} <small>{signed(amounts[at], 0).replace('-', '−')}</small>
      </button>
    );
  }
  return (
    <ul class="lots">
      {own.map((square) => (
        <li key={square} style={{ borderColor: colours[square] }}>
          <p>
            {board.squares[square].name} <small class="hint">{deedState(game, square)}</small>
          </p>
          {places.map((types) => button(square, types))}
        </li>
      ))}
    </ul>
  );
}
