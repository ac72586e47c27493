import { type Board, isDeed } from '../../rules/board.js';
import type { SimulateResult } from '../../stats/summary.js';
import { cardText } from '../card-text.js';
import type { Scene } from '../replay.js';
import { capitalised, counted, decimal, percent } from '../wording.js';
import { PANEL } from './board.js';
import { inset } from './geometry.js';
import type { Heat } from './heat.js';
import { Label, shortened, measureText } from './label.js';
import { Die, Token } from './pieces.js';
import type { Look } from './tile.js';

const across = (y: number, height: number) => ({ x: 0, y, width: PANEL, height });

export function Heading({
  title,
  subtitle,
  look: { theme },
}: {
  title: string;
  subtitle: string;
  look: Look;
}) {
  return (
    <>
      <Label text={title} box={across(0, 56)} sizes={[40, 20]} fill={theme.accent} weight={700} />
      <Label text={subtitle} box={across(52, 40)} sizes={[24, 15]} fill={theme.faint} />
    </>
  );
}

interface CentreRow {
  name: string;
  figures: string[];
  dimmed?: boolean;
  marked?: boolean;
}

/** A row for each player, with figures in columns from the right. */
function Players({
  rows,
  top,
  height,
  column,
  look,
}: {
  rows: CentreRow[];
  top: number;
  height: number;
  column: number;
  look: Look;
}) {
  const { theme, badgeFor } = look;
  const step = Math.min(54, height / rows.length);
  const size = Math.min(27, step * 0.7);
  const room = PANEL - 70 - rows[0].figures.length * column;
  // Names that differ only at the end, as repeated strategies do, are shrunk before they are cut.
  const widest = Math.max(...rows.map(({ name }) => measureText(name)));
  const nameSize = Math.min(size, Math.max(17, Math.floor(room / widest)));
  return (
    <>
      {rows.map(({ name, figures, dimmed, marked }, index) => {
        const y = top + (index + 0.5) * step;
        return (
          <g data-player={index} opacity={dimmed ? 0.55 : 1} font-size={size} fill={theme.ink}>
            <rect
              {...inset(across(y - step / 2, step), step / 18)}
              rx={step / 5}
              fill={theme.tile}
              stroke={marked ? theme.accent : 'none'}
              stroke-width={3}
            />
            <Token
              x={32}
              y={y}
              radius={Math.min(17, step * 0.42)}
              badge={badgeFor(name)}
              ring={theme.tile}
            />
            <text x={60} y={y + 0.35 * nameSize} font-size={nameSize}>
              {shortened(name, room / nameSize)}
            </text>
            {figures.map((figure, order) => (
              <text
                x={PANEL - 18 - (figures.length - 1 - order) * column}
                y={y + 0.35 * size}
                text-anchor="end"
                font-weight={700}
                font-size={Math.min(size, (1.55 * column) / figure.length)}
              >
                {figure}
              </text>
            ))}
          </g>
        );
      })}
    </>
  );
}

function TakenCard({
  board,
  card,
  look: { theme },
}: {
  board: Board;
  card: NonNullable<Scene['card']>;
  look: Look;
}) {
  const taken = board.decks[card.deck].find(({ id }) => id === card.id);
  const from = board.squares.find((square) => square.kind === 'card' && square.deck === card.deck);
  return (
    <g data-piece="card">
      <rect
        x={90}
        y={520}
        width={460}
        height={116}
        rx={12}
        fill={theme.tile}
        stroke={theme.accent}
        stroke-width={2}
      />
      <Label
        text={from?.name ?? capitalised(card.deck)}
        box={{ x: 100, y: 526, width: 440, height: 30 }}
        sizes={[20, 14]}
        fill={theme.accent}
        weight={700}
      />
      <Label
        text={taken ? cardText(taken, board) : card.id}
        box={{ x: 104, y: 556, width: 432, height: 72 }}
        sizes={[25, 13]}
        fill={theme.ink}
      />
    </g>
  );
}

/** The centre of a position: cash, the pot, the dice and the card taken. */
export function TableCentre({
  board,
  scene,
  subtitle,
  look,
  still = false,
}: {
  board: Board;
  scene: Scene;
  subtitle: string;
  look: Look;
  /** Set where no dice or card will come, so that the players can have their room. */
  still?: boolean;
}) {
  const { players, dice, speedDie, card, pot, bank, goal, mover } = scene;
  const faces = speedDie === null ? dice : [...dice, speedDie];
  const rows = players.map(({ name, cash, out, jailed, jailCards, skips }, seat) => ({
    name,
    figures: [
      out
        ? 'out'
        : [
            jailed ? 'in jail ·' : '',
            skips > 0 ? `${decimal(skips)} to miss ·` : '',
            jailCards > 0 ? `${counted(jailCards, 'card')} ·` : '',
            decimal(cash),
          ]
            .join(' ')
            .trim(),
    ],
    dimmed: out,
    marked: seat === mover,
  }));
  const funds = [
    pot !== null && `Pot ${decimal(pot)}`,
    bank !== null && `Bank ${decimal(bank)}`,
    goal !== null && `First to be worth ${decimal(goal)} wins`,
  ].filter(Boolean);
  const height = Math.min(still ? 480 : 280, 54 * rows.length);
  return (
    <g transform={still ? `translate(0 ${(480 - height) / 2})` : undefined}>
      <Heading title={board.name} subtitle={subtitle} look={look} />
      <Players rows={rows} top={108} height={height} column={240} look={look} />
      <Label
        text={funds.join(' · ')}
        box={across(112 + height, 40)}
        sizes={[27, 16]}
        fill={look.theme.ink}
        weight={700}
      />
      {faces.map((face, index) => (
        <Die
          box={{
            x: PANEL / 2 + (index - faces.length / 2) * 84 + 7,
            y: 438,
            width: 70,
            height: 70,
          }}
          face={face}
          speed={index === dice.length}
          theme={look.theme}
        />
      ))}
      {scene.missed && mover !== null && (
        <Label
          text={`${players[mover].name} misses this turn`}
          box={across(438, 70)}
          sizes={[30, 16]}
          fill={look.theme.ink}
        />
      )}
      {card && <TakenCard board={board} card={card} look={look} />}
    </g>
  );
}

const LEGEND_STEPS = 12;

export function Legend({
  heat,
  x,
  y,
  look: { theme },
}: {
  heat: Heat;
  x: number;
  y: number;
  look: Look;
}) {
  const { title, low, high, clipped } = heat;
  const width = 24;
  return (
    <g data-legend={title} transform={`translate(${x} ${y})`} font-size={21} fill={theme.ink}>
      <text y={20} font-weight={700}>
        {title}
      </text>
      {Array.from({ length: LEGEND_STEPS }, (_, step) => (
        <rect
          x={step * width}
          y={32}
          width={width + 0.5}
          height={24}
          fill={heat.colourFor(low + ((high - low) * step) / (LEGEND_STEPS - 1))}
        />
      ))}
      <text y={80} fill={theme.faint}>
        {heat.format(low) + (clipped ? ' or less' : '')}
      </text>
      <text x={LEGEND_STEPS * width} y={80} text-anchor="end" fill={theme.faint}>
        {heat.format(high) + (clipped ? ' or more' : '')}
      </text>
    </g>
  );
}

/** The centre of a heat map: each player's record, who holds the deeds, and the legends. */
export function RunCentre({
  board,
  result,
  look,
}: {
  board: Board;
  result: SimulateResult;
  look: Look;
}) {
  const { theme, heats = [] } = look;
  const deeds = result.squares.filter((_, square) => isDeed(board.squares[square]));
  const held = (by: 'ownedByWinner' | 'ownedBySecond') =>
    percent(deeds.reduce((sum, shares) => sum + shares[by], 0) / Math.max(1, deeds.length), 0);
  const holdings =
    result.best === null
      ? 'No game had a winner.'
      : `The winner holds ${held('ownedByWinner')} of all deeds, and second place ${held('ownedBySecond')}.`;
  const rows = result.players.map(({ name, wins, losses, ties }) => ({
    name,
    figures: [wins, losses, ties].map((count) => decimal(count)),
  }));
  const column = 100;
  return (
    <>
      <Heading
        title={board.name}
        subtitle={counted(result.games, 'game') + (result.partial ? ' so far' : '')}
        look={look}
      />
      {['Ties', 'Losses', 'Wins'].map((title, order) => (
        <text
          x={PANEL - 18 - order * column}
          y={132}
          font-size={21}
          text-anchor="end"
          fill={theme.faint}
        >
          {title}
        </text>
      ))}
      <Players rows={rows} top={142} height={300} column={column} look={look} />
      <Label
        text={holdings}
        box={{ x: 60, y: 152 + Math.min(300, 54 * rows.length), width: 520, height: 70 }}
        sizes={[25, 16]}
        fill={theme.ink}
      />
      {heats.map((heat, order) => (
        <Legend heat={heat} x={12 + order * 328} y={545} look={look} />
      ))}
    </>
  );
}
