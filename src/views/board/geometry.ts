export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export type Edge = 'top' | 'right' | 'bottom' | 'left';

export interface Place extends Box {
  /** The edge that faces the centre, where a colour band goes. */
  readonly inner: Edge;
}

export interface Geometry {
  readonly width: number;
  readonly height: number;
  readonly places: Place[];
  readonly centre: Box;
  /** Set where play does not simply go clockwise, so that the way has to be shown. */
  readonly winds?: true;
}

const SIZE = 1000;
const DEPTH = 140;
/** A ring of few squares has deeper ones, so that they are not long thin strips. */
const FEW = { squares: 16, depth: 200 };
const NARROWEST = 80;
const SMALLEST_RING = 8;
const LARGEST_RING = 64;
const IN_A_ROW = 10;
const PANEL_HEIGHT = 640;

/** Clockwise from the bottom right, with a square in each corner. */
function ring(squares: number): Geometry {
  const depth = squares <= FEW.squares ? FEW.depth : DEPTH;
  const between = (side: number) => Math.floor((squares - 1 - side) / 4);
  const size = Math.max(SIZE, 2 * depth + between(0) * NARROWEST);
  const [length, far] = [size - 2 * depth, size - depth];
  const places = (['top', 'right', 'bottom', 'left'] as const).flatMap((inner, side): Place[] => {
    const step = length / between(side);
    const corner = {
      x: side % 3 === 0 ? far : 0,
      y: side < 2 ? far : 0,
      width: depth,
      height: depth,
    };
    const along = Array.from({ length: between(side) }, (_, index) => {
      const offset = side < 2 ? far - (index + 1) * step : depth + index * step;
      return side % 2 === 0
        ? { x: offset, y: corner.y, width: step, height: depth, inner }
        : { x: corner.x, y: offset, width: depth, height: step, inner };
    });
    return [{ ...corner, inner: side < 2 ? 'top' : 'bottom' }, ...along];
  });
  return {
    width: size,
    height: size,
    places,
    centre: { x: depth, y: depth, width: length, height: length },
  };
}

/** Too few for a ring: leftward along the bottom, and back along the top. */
function twoRows(squares: number): Geometry {
  const below = Math.ceil(squares / 2);
  const places = Array.from({ length: squares }, (_, index): Place => {
    const width = SIZE / (index < below ? below : squares - below);
    return index < below
      ? {
          x: SIZE - (index + 1) * width,
          y: DEPTH + PANEL_HEIGHT,
          width,
          height: DEPTH,
          inner: 'top',
        }
      : { x: (index - below) * width, y: 0, width, height: DEPTH, inner: 'bottom' };
  });
  return {
    width: SIZE,
    height: 2 * DEPTH + PANEL_HEIGHT,
    places,
    centre: { x: 0, y: DEPTH, width: SIZE, height: PANEL_HEIGHT },
  };
}

/** Too many for a ring that could be read: rows that wind to and fro, under the panel. */
function winding(squares: number): Geometry {
  const width = SIZE / IN_A_ROW;
  const places = Array.from({ length: squares }, (_, index): Place => {
    const [row, along] = [Math.floor(index / IN_A_ROW), index % IN_A_ROW];
    return {
      x: (row % 2 === 0 ? along : IN_A_ROW - 1 - along) * width,
      y: PANEL_HEIGHT + row * DEPTH,
      width,
      height: DEPTH,
      inner: 'top',
    };
  });
  const height = PANEL_HEIGHT + Math.ceil(squares / IN_A_ROW) * DEPTH;
  return {
    width: SIZE,
    height,
    places,
    centre: { x: 0, y: 0, width: SIZE, height: PANEL_HEIGHT },
    winds: true,
  };
}

export function layOutBoard(squares: number): Geometry {
  if (squares < SMALLEST_RING) return twoRows(squares);
  return squares <= LARGEST_RING ? ring(squares) : winding(squares);
}

export const OPPOSITE: Record<Edge, Edge> = {
  top: 'bottom',
  right: 'left',
  bottom: 'top',
  left: 'right',
};

/** Cuts a strip off one edge of a box. Returns the strip, and the rest. */
export function cut({ x, y, width, height }: Box, edge: Edge, depth: number): [Box, Box] {
  const across = edge === 'top' || edge === 'bottom';
  const near = edge === 'top' || edge === 'left';
  const length = across ? height : width;
  const part = (from: number, size: number): Box =>
    across ? { x, y: y + from, width, height: size } : { x: x + from, y, width: size, height };
  return [part(near ? 0 : length - depth, depth), part(near ? depth : 0, length - depth)];
}

export function inset({ x, y, width, height }: Box, margin: number): Box {
  return { x: x + margin, y: y + margin, width: width - 2 * margin, height: height - 2 * margin };
}

/** The middle of a box, no larger than this. */
export function within(box: Box, widest: number, tallest: number): Box {
  const { x, y } = boxCentre(box);
  const [width, height] = [Math.min(box.width, widest), Math.min(box.height, tallest)];
  return { x: x - width / 2, y: y - height / 2, width, height };
}

export function boxCentre({ x, y, width, height }: Box): { x: number; y: number } {
  return { x: x + width / 2, y: y + height / 2 };
}
