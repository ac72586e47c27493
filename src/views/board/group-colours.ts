/** Each colour's names in English, French, German, Dutch, Spanish, Portuguese and Italian, without accents. */
const HUES = {
  '#8a5a3b': 'brown marron brun braun bruin cafe castanho marrom marrone',
  '#9fd3ee': 'cyan sky azure aqua celeste ciel azzurro',
  '#d9569f': 'pink magenta fuchsia rose rosa roze',
  '#f2932c': 'orange oranje naranja laranja arancione arancio amber',
  '#dd3b36': 'red rouge rot rood rojo vermelho rosso crimson scarlet',
  '#f3d532': 'yellow jaune gelb geel amarillo amarelo giallo gold',
  '#2c9e5a': 'green vert grun gruen groen verde',
  '#2f5fb8': 'navy indigo marine',
  '#7b4aa8': 'purple violet mauve lilac lila violett paars morado violeta roxo viola',
  '#1f9c9c': 'teal turquoise turkis turquesa turchese',
  '#8d9793': 'grey gray silver gris grau grijs cinza grigio',
  '#3f86d9': 'blue bleu blau blauw azul blu',
  '#2b2b2b': 'black noir schwarz zwart negro preto nero',
  '#e6e2d6': 'white blanc weiss wit blanco branco bianco',
};
const COLOUR_OF = new Map(
  Object.entries(HUES).flatMap(([colour, names]) => names.split(' ').map((name) => [name, colour])),
);
/** The last three are too like another colour, or a tile, to be given unasked. */
const SPARE = Object.keys(HUES).slice(0, -3);

// At either end of a word too, as in "hellblau".
const LIGHTER = /\b(light|pale|baby|sky|hell|licht)|(clair|ciel|claro|chiaro)\b/;
const DARKER = /\b(dark|deep|navy|royal|dunkel|donker)|(fonce|marine|marino|oscuro|escuro|scuro)\b/;

function mixed(colour: string, towards: number, share: number): string {
  return colour.replace(/\w\w/g, (part) =>
    Math.round(parseInt(part, 16) * (1 - share) + towards * share)
      .toString(16)
      .padStart(2, '0'),
  );
}

function hueIn(text: string): string | undefined {
  return text
    .split(/[^a-z]+/)
    .map((word) => COLOUR_OF.get(word) ?? COLOUR_OF.get(word.replace(/e?s$|e$/, '')))
    .find(Boolean);
}

function colourNamed(group: string): string | undefined {
  if (/^#?[\da-f]{6}$/i.test(group)) return `#${group.slice(-6)}`;
  const text = group.toLowerCase().replace('ß', 'ss').normalize('NFD').replace(/\p{M}/gu, '');
  const hue = hueIn(text.replace(LIGHTER, ' ').replace(DARKER, ' '));
  if (hue === undefined) return hueIn(text);
  // The classic board has its own two blues.
  const isBlue = hue === COLOUR_OF.get('blue');
  if (LIGHTER.test(text)) return isBlue ? COLOUR_OF.get('sky') : mixed(hue, 255, 0.45);
  if (DARKER.test(text)) return isBlue ? COLOUR_OF.get('navy') : mixed(hue, 0, 0.35);
  return hue;
}

/** A group's own colour if it is the first to be named after it, or else one that no other group has. */
export function groupColours(groups: readonly string[]): Map<string, string> {
  const named = groups
    .map(colourNamed)
    .map((colour, index, all) => (all.indexOf(colour) === index ? colour : undefined));
  const spare = SPARE.filter((colour) => !named.includes(colour));
  return new Map(
    groups.map((group, index) => [
      group,
      named[index] ?? spare.shift() ?? `hsl(${(index * 137) % 360}, 55%, 52%)`,
    ]),
  );
}
