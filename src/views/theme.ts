/** Plain colours, not CSS variables, so that a picture looks the same outside a browser. */
export interface Theme {
  readonly felt: string;
  readonly tile: string;
  readonly line: string;
  readonly ink: string;
  readonly faint: string;
  readonly accent: string;
}

export const LIGHT: Theme = {
  felt: '#e4eee4',
  tile: '#fffdf7',
  line: '#b4bfb4',
  ink: '#1b2420',
  faint: '#55635c',
  accent: '#0b6b53',
};
export const DARK: Theme = {
  felt: '#17231f',
  tile: '#25322d',
  line: '#495b53',
  ink: '#edf2ee',
  faint: '#a6b6ae',
  accent: '#63d4b0',
};

export const FONT = 'Inter, system-ui, -apple-system, "Segoe UI", Roboto, sans-serif';

/** Okabe and Ito's colours, then Paul Tol's: both are chosen for colour-blind readers. */
const PLAYER_COLOURS = [
  '#0072b2',
  '#e69f00',
  '#009e73',
  '#cc79a7',
  '#d55e00',
  '#56b4e9',
  '#f0e442',
  '#7a7a7a',
  '#6b5fc7',
  '#999933',
  '#44aa99',
  '#aa4499',
  '#cc6677',
  '#88ccee',
  '#ddcc77',
  '#882255',
];

/** Black or white, whichever reads better on a colour given as `#rrggbb` or `rgb(r, g, b)`. */
export function inkOn(colour: string): string {
  const hex = colour.startsWith('#');
  const [red, green, blue] = (colour.match(hex ? /\w\w/g : /\d+/g) ?? []).map(
    (part) => (parseInt(part, hex ? 16 : 10) / 255) ** 2.2,
  );
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue > 0.19 ? '#111111' : '#ffffff';
}

export interface Badge {
  readonly colour: string;
  /** Tells players apart without colour. */
  readonly mark: string;
}

/** Each player's colour and mark, from their names in the order of the set-up's list. */
export function assignBadges(names: readonly string[]): (name: string) => Badge {
  const initials = names.map((name) => [...name][0].toUpperCase());
  const distinct =
    new Set(initials).size === names.length && initials.every((letter) => /^\p{L}/u.test(letter));
  return (name) => {
    const index = Math.max(0, names.indexOf(name));
    return { colour: PLAYER_COLOURS[index], mark: distinct ? initials[index] : String(index + 1) };
  };
}
