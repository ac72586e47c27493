import { DARK, FONT, LIGHT, type Theme } from '../theme.js';

const ROLES = Object.keys(LIGHT) as (keyof Theme)[];

const variables = (theme: Theme) => ROLES.map((role) => `--${role}: ${theme[role]};`).join(' ');

/** Pictures are drawn once, in the light colours. These rules make them follow the reader's scheme. */
const RECOLOURING = ROLES.flatMap((role) =>
  ['fill', 'stroke'].map((paint) => `[${paint}="${LIGHT[role]}"] { ${paint}: var(--${role}); }`),
).join('\n');

export const STYLE = `
:root { color-scheme: light dark; --paper: #f6f7f2; ${variables(LIGHT)} }
@media screen and (prefers-color-scheme: dark) { :root { --paper: #101815; ${variables(DARK)} } }
${RECOLOURING}
* { box-sizing: border-box; }
body { max-width: 66rem; margin: 0 auto; padding: clamp(.75rem, 3vw, 2.5rem); background: var(--paper); color: var(--ink); font: 1rem/1.5 ${FONT}; overflow-wrap: break-word; }
header { margin: .5rem 0 1.5rem; }
.brand { margin: 0; color: var(--accent); font-size: .8rem; font-weight: 700; letter-spacing: .14em; text-transform: uppercase; }
h1 { margin: .2rem 0 .5rem; font-size: clamp(1.5rem, 4.5vw, 2.25rem); line-height: 1.2; }
h2 { margin: 0 0 .5rem; font-size: 1.05rem; }
.lead { margin: 0; font-size: clamp(1.05rem, 2.5vw, 1.25rem); }
main { display: flex; flex-wrap: wrap; gap: 1rem; }
section { flex: 1 1 100%; min-width: 0; padding: clamp(.75rem, 2vw, 1.25rem); border: 1px solid var(--line); border-radius: .75rem; background: var(--tile); break-inside: avoid; }
section.chart { flex-basis: 24rem; }
section svg { display: block; width: 100%; height: auto; }
.chart svg { max-width: 42rem; margin: 0 auto; }
.scrolls { overflow-x: auto; }
table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums; }
th, td { padding: .4rem 0 .4rem 1rem; text-align: left; vertical-align: baseline; font-weight: 400; }
tr > :first-child { padding-left: 0; }
tbody th { min-width: 5em; }
tbody th:has(+ td:not(.figure)) { width: 24%; }
thead .figure { white-space: normal; }
tbody tr + tr, thead + tbody { border-top: 1px solid var(--felt); }
thead, .caption, footer { color: var(--faint); font-size: .875rem; }
.figure { text-align: right; white-space: nowrap; }
.caption { margin: 0 0 .75rem; }
ul { margin: 0; padding-left: 1.2rem; }
footer { margin-top: 1.5rem; }
.narrow { display: none; }
@media screen and (max-width: 40rem) {
  table, thead { font-size: .75rem; }
  th, td { padding-left: .4rem; }
  .wide { display: none; }
  .narrow { display: block; margin: 0 -.75rem; }
}
`;
