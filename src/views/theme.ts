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
export function badgesOf(names: readonly string[]): (name: string) => Badge {
  const initials = names.map((name) => [...name][0].toUpperCase());
  const distinct =
    new Set(initials).size === names.length && initials.every((letter) => /^\p{L}/u.test(letter));
  return (name) => {
    const index = Math.max(0, names.indexOf(name));
    return { colour: PLAYER_COLOURS[index], mark: distinct ? initials[index] : String(index + 1) };
  };
}

const GROUP_COLOURS = new Map(
  Object.entries({
    brown: '#8a5a3b',
    lightblue: '#9fd3ee',
    pink: '#d9569f',
    orange: '#f2932c',
    red: '#dd3b36',
    yellow: '#f3d532',
    green: '#2c9e5a',
    darkblue: '#2f5fb8',
    blue: '#2f5fb8',
    purple: '#7b4aa8',
    teal: '#1f9c9c',
    grey: '#8d9793',
  }),
);

/** A group's own colour if it is named after one, or else one that no other group has. */
export function groupColours(groups: readonly string[]): Map<string, string> {
  const named = groups.map((group) =>
    /^#?[\da-f]{6}$/i.test(group)
      ? `#${group.slice(-6)}`
      : GROUP_COLOURS.get(group.toLowerCase().replace(/[\s_-]/g, '')),
  );
  const spare = [...new Set(GROUP_COLOURS.values())].filter((colour) => !named.includes(colour));
  return new Map(
    groups.map((group, index) => [
      group,
      named[index] ?? spare.shift() ?? `hsl(${(index * 137) % 360}, 55%, 52%)`,
    ]),
  );
}
