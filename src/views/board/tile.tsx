import type { ComponentChildren } from 'preact';
import { type Board, isDeed, type Square, topLevel } from '../../rules/board.js';
import { effectsText } from '../card-text.js';
import type { Scene } from '../replay.js';
import { levelName } from '../story.js';
import { type Badge, inkOn, type Theme } from '../theme.js';
import { decimal, listed, printable } from '../wording.js';
import { effectMarks } from './effect-marks.js';
import { type Box, cut, inset, OPPOSITE, type Place, within } from './geometry.js';
import type { Heat } from './heat.js';
import { Label } from './label.js';
import { Buildings, Cell, LevelName, Tokens } from './pieces.js';

/** What all the tiles of one picture share. */
export interface Look {
  readonly theme: Theme;
  /** Fewer and larger letters, for a board drawn small. */
  readonly compact?: boolean;
  readonly badgeFor: (name: string) => Badge;
  readonly scene?: Scene;
  readonly heats?: readonly Heat[];
  /** What is drawn over all the squares, such as a token on its way. */
  readonly overlay?: ComponentChildren;
}

interface TileProps {
  readonly board: Board;
  readonly index: number;
  readonly place: Place;
  readonly colour: string | undefined;
  readonly look: Look;
}

interface FaceProps {
  readonly board: Board;
  readonly square: Square;
  readonly index: number;
  readonly box: Box;
  readonly look: Look;
}

const BAND = 24;
const OWNER_STRIP = 20;
/** Shorter than the tile, so that it is not taken for a colour band. */
const OWNER_TAG = 46;
/** On a large square, the name and figures keep together in the middle. */
const LARGEST_FACE = [220, 140] as const;

/** Such a deed is at its first level, such as Silver, as soon as it is bought. */
const hasLevelNames = (square: Square) =>
  square.kind === 'street' && square.levelNames !== undefined;

const standingOn = (index: number, scene?: Scene) =>
  scene?.players.filter(({ position, out }) => position === index && !out) ?? [];

/** All that a tile shows, in words. */
export function describeSquare(board: Board, index: number, { scene, heats = [] }: Look): string {
  const square = board.squares[index];
  const owner = scene?.players[scene.owners[index] ?? -1];
  const level = scene?.levels[index] ?? 0;
  const here = standingOn(index, scene).map(({ name, jailed }) =>
    jailed ? `${name} (in jail)` : name,
  );
  const facts = [
    isDeed(square) && `price ${decimal(square.price)}`,
    square.kind === 'action' && `"${effectsText(square.do, board)}"`,
    owner && `owned by ${owner.name}`,
    (level > 0 || (owner && hasLevelNames(square))) && levelName(square, level),
    scene?.mortgaged[index] && 'mortgaged',
    here.length > 0 && `${listed(here)} here`,
    ...heats.map((heat) => {
      const value = heat.values[index];
      return value !== null && `${heat.title.toLowerCase()} ${heat.format(value)}`;
    }),
  ];
  return printable([square.name, ...facts.filter(Boolean)].join(', '));
}

function tileFigure(square: Square): string {
  if (isDeed(square)) return decimal(square.price);
  return 'amount' in square ? `${square.kind === 'tax' ? '−' : '+'}${decimal(square.amount)}` : '';
}

function Name({ square, box, look: { theme, compact } }: { square: Square; box: Box; look: Look }) {
  const largest = box.height < 60 || box.width < 92 ? 14.5 : box.width < 150 ? 19 : 24;
  const sizes = compact ? ([24, 20] as const) : ([largest, 10] as const);
  return (
    <Label
      text={square.name}
      box={inset(box, 2)}
      sizes={sizes}
      fill={theme.ink}
      weight={isDeed(square) ? 400 : 700}
    />
  );
}

function HeatFace({ square, index, box, look }: FaceProps) {
  const { heats = [], compact } = look;
  const stacked = box.width <= 100;
  const depth = compact ? 30 : 26;
  const [foot, rest] = cut(box, 'bottom', stacked ? depth * heats.length : depth);
  return (
    <>
      <Name square={square} box={rest} look={look} />
      {heats.map((heat, order) => {
        const value = heat.values[index];
        if (value === null) return null;
        const width = foot.width / heats.length;
        const chip = inset(
          stacked
            ? { ...foot, y: foot.y + order * depth, height: depth }
            : { ...foot, x: foot.x + order * width, width },
          1.5,
        );
        const fill = heat.colourFor(value);
        const text = compact ? heat.format(value).replace('%', '') : heat.format(value);
        return (
          <g data-heat={heat.title}>
            <rect {...chip} rx={4} fill={fill} />
            <Label
              text={text}
              box={chip}
              sizes={[compact ? 24 : 16, 10]}
              fill={inkOn(fill)}
              weight={700}
            />
          </g>
        );
      })}
    </>
  );
}

function JailFace({ square, index, box, look }: FaceProps) {
  const { theme, scene, badgeFor, compact } = look;
  const [head, body] = cut(inset(box, 4), 'top', box.height * 0.22);
  const [cell, visiting] = cut(body, 'top', body.height * 0.55);
  const badges = (inside: boolean) =>
    standingOn(index, scene)
      .filter(({ jailed }) => jailed === inside)
      .map(({ name }) => badgeFor(name));
  return (
    <>
      <Name square={square} box={head} look={look} />
      <Cell box={cell} theme={theme} />
      {badges(false).length === 0 && (
        <Label text="visiting" box={visiting} sizes={[compact ? 20 : 13, 10]} fill={theme.faint} />
      )}
      {[true, false].map((inside) => (
        <g data-place={inside ? 'in-jail' : 'visiting'}>
          <Tokens
            box={inside ? cell : visiting}
            badges={badges(inside)}
            radius={compact ? 19 : 15}
            ring={theme.ink}
          />
        </g>
      ))}
    </>
  );
}

function PlayFace({ board, square, index, box, look }: FaceProps) {
  const { theme, scene, badgeFor, compact } = look;
  // On a small board a low tile has room for its name or its price, and the name matters more.
  const nameAlone = compact && box.height < 100;
  const radius = compact && !nameAlone ? 19 : 15;
  const [foot, rest] = cut(box, 'bottom', nameAlone ? 2 * radius : 2 * radius + 4);
  const here = standingOn(index, scene).map(({ name }) => badgeFor(name));
  const mortgaged = scene?.mortgaged[index];
  const stamp = inset(foot, nameAlone ? 3 : 6);
  const marks = square.kind === 'action' && !nameAlone ? effectMarks(square.do, board) : '';
  // Effects need more room than a price, so they take the foot too while nobody stands there.
  const body = (nameAlone || marks) && here.length === 0 && !mortgaged ? box : rest;
  const [below, above] = cut(body, 'bottom', marks ? 0.55 * body.height : 0);
  return (
    <>
      <g opacity={mortgaged ? 0.55 : 1}>
        <Name square={square} box={above} look={look} />
      </g>
      {marks && (
        <g data-piece="effects">
          <Label
            text={marks}
            box={inset(below, 2)}
            sizes={compact ? [20, 15] : [box.width < 150 ? 14 : 18, 9]}
            fill={theme.accent}
          />
        </g>
      )}
      {mortgaged ? (
        <g data-piece="mortgage">
          <path
            d={`M${box.x} ${box.y}l${box.width} ${box.height}m0 ${-box.height}l${-box.width} ${box.height}`}
            stroke={theme.faint}
            stroke-opacity={0.5}
            stroke-width={2}
          />
          {here.length === 0 && (
            <>
              <rect {...stamp} rx={4} fill={theme.ink} />
              <Label
                text={compact ? 'M' : 'mortgaged'}
                box={stamp}
                sizes={[compact ? 22 : 12, 9]}
                fill={theme.tile}
                weight={700}
              />
            </>
          )}
        </g>
      ) : (
        here.length === 0 &&
        !nameAlone && (
          <Label
            text={tileFigure(square)}
            box={foot}
            sizes={[compact ? 20 : 14, 9]}
            fill={theme.faint}
          />
        )
      )}
      <Tokens box={foot} badges={here} radius={radius} ring={theme.ink} />
    </>
  );
}

export function Tile({ board, index, place, colour, look }: TileProps) {
  const square = board.squares[index];
  const { theme, scene, heats, badgeFor, compact } = look;
  const { inner, ...box } = place;
  const banded = square.kind === 'street';
  // Along the top, a square with no band leaves room for one, so that the row's figures line up.
  const bandDepth = banded || inner === 'bottom' ? (heats ? BAND / 2 : BAND) : 0;
  const [band, belowBand] = cut(box, inner, bandDepth);
  const [strip, face] = cut(belowBand, OPPOSITE[inner], scene && isDeed(square) ? OWNER_STRIP : 0);
  const owner = scene?.players[scene.owners[index] ?? -1];
  const badge = owner && badgeFor(owner.name);
  const level = scene?.levels[index] ?? 0;
  const isNamed = owner !== undefined && hasLevelNames(square);
  const Face = heats ? HeatFace : square.kind === 'jail' ? JailFace : PlayFace;
  return (
    <>
      <rect {...box} fill={theme.tile} />
      {banded && <rect {...band} fill={colour ?? theme.line} fill-opacity={colour ? 1 : 0.4} />}
      {isNamed && <LevelName band={band} name={levelName(square, level)} theme={theme} />}
      {level > 0 && !isNamed && <Buildings band={band} level={level} top={topLevel(square)} />}
      {badge && (
        <g data-piece="owner">
          <rect {...within(inset(strip, 1), OWNER_TAG, OWNER_TAG)} rx={8} fill={badge.colour} />
          <Label
            text={badge.mark}
            box={inset(strip, -4)}
            sizes={[compact ? 19 : 14, 10]}
            fill={inkOn(badge.colour)}
            weight={700}
          />
        </g>
      )}
      <Face
        board={board}
        square={square}
        index={index}
        box={within(face, ...LARGEST_FACE)}
        look={look}
      />
      <rect class="outline" {...box} fill="none" stroke={theme.line} stroke-width={1.5} />
    </>
  );
}
