// The usual words in English, French, German, Spanish and Portuguese, as `folded` leaves them.
import type { SquareKind } from '../../rules/board.js';
import { folded } from './grid.js';

/** Whole words; a * stands for any letters, as German compounds need. */
const wordPattern = (words: string) =>
  new RegExp(`(?:^| )(?:${words.replaceAll('*', '[a-z]*').replaceAll(', ', '|')})(?: |$)`);

export const COLUMN_WORDS = {
  unmortgage: wordPattern(
    'un ?mortgage*, redeem*, lift*, levee, deshipoteca*, resgat*, *abloes*, *ablos*',
  ),
  mortgage: wordPattern('mortgage*, loan, hypothe*, hipoteca*, *beleih*'),
  rent: wordPattern('rents?, rental, loyers?, *mieten?, alquiler*, rentas?, rendas?, alugue*'),
  house: wordPattern(
    'hous*, build*, maisons?, haus*, hauser*, haeuser*, casas?, constru*, bau*, edific*, upgrade*',
  ),
  hotel: wordPattern('hotel*, hoteis'),
  price: wordPattern(
    'prices?, costs?, prix, couts?, *preise?, *kosten, precios?, costes?, costos?, precos?, custos?, purchase, achat, compra',
  ),
  value: wordPattern('value, valeur, wert, valor'),
  bare: wordPattern('no, without, unimproved, base, site, bare, sans, nu, ohne, grund*, sin, sem'),
  wholeSet: wordPattern(
    'set, monopol*, full, complete*, completo, whole, double*, group*, grupo, *gruppe, colou?r, couleur',
  ),
  amount: wordPattern(
    'amount, tax, fee, montant, taxe, betrag, steuer, importe, cantidad, impuesto, montante, quantia, imposto',
  ),
  action: wordPattern(
    'actions?, effects?, effet, aktion, wirkung, accion, efecto, acao, efeito, description',
  ),
  kind: wordPattern(
    'type, kind, class, category, categorie, *typ, art, *art, kategorie, tipo, categoria, clase',
  ),
  group: wordPattern(
    'groups?, colou?rs?, set, family, suit, groupe, couleur, famille, *gruppe, farbe, grupo, cor',
  ),
  position: wordPattern('position, pos, index, posicion, posicao, indice, feldnummer'),
  counter: wordPattern(
    '#, no, nr, n, num, number, id, order, tile, numero, nummer, ordre, orden, ordem',
  ),
  name: wordPattern('names?, title, nom, *name, bezeichnung, nombre, nome'),
  place: wordPattern(
    'space, square, property, street, deed, field, tile, location, case, propriete, rue, feld, strasse, grundstuck, casilla, propiedad, calle, propriedade, rua, espaco',
  ),
  deck: wordPattern('deck, paquet, stapel, mazo, baralho'),
};

/** One to four houses, with the number spelt out. */
export const HOUSE_COUNTS = [
  'one|une|eine?m?|una|uma',
  'two|deux|zwei|dos|duas',
  'three|trois|drei|tres',
  'four|quatre|vier|cuatro|quatro',
].map((numbers) => wordPattern(`(?:${numbers}) (?:hous*, maisons?, hae?us*, casas?)`));

const JAIL = 'jail, gaol, prison, gefa?e?ngnis, carcel, prision, prisao, cadeia';

/** In the order in which they are tried: "go to jail" is neither "jail" nor "go". */
const KIND_WORDS: readonly (readonly [SquareKind, RegExp])[] = [
  [
    'go-to-jail',
    new RegExp(
      `(?:^| )(?:go|goto|to|allez|aller|va|gehe?n?|ins|ve|vaya|ir)(?: [a-z]+){0,3} (?:${JAIL.replaceAll(', ', '|')})(?: |$)|gotojail`,
    ),
  ],
  ['jail', wordPattern(`${JAIL}, visit, visiting, visitors?, visite, besuch, visita*`)],
  [
    'parking',
    wordPattern(
      'parking, parc gratuit, *parken, aparcamiento, estacion?amento, estacionamiento, parada (libre|livre), parque gratuito',
    ),
  ],
  [
    'tax',
    wordPattern(
      'tax, taxes?, impots?, *steuer, impuestos?, tasa, impostos?, taxa, fine, amende, strafe, multa',
    ),
  ],
  [
    'card',
    wordPattern(
      'chance, chest, cards?, community, communaute, cartes?, ereignis*, gemeinschaft*, karten?, suerte, comunidad*, tarjeta, sorte, cofre, cartas?',
    ),
  ],
  ['bonus', wordPattern('bonus, lottery, loterie, lotterie, loteria, prize, premio')],
  [
    'go',
    /^(?:go|start|depart|case depart|los|salida|partida|inicio|ponto de partida|casa de partida)(?: \d+| (?:collect|receive|salary|recevez|cobr|receb).*)?$/,
  ],
  [
    'railroad',
    wordPattern(
      'rail*, rr, stations?, trains?, line, gares?, *bahnho?e?fe?, *bahn, estacion*, ferrocarril*, estac[ao]*, ferrovia*, transport*',
    ),
  ],
  [
    'utility',
    wordPattern(
      'utilit*, *works, electr*, eletr*, elektri*, power, water, compagnie, eaux?, *werke?, compania, companhia, aguas?, servi[cç]*',
    ),
  ],
  [
    'street',
    wordPattern(
      'streets?, property, properties, deed, lot, city, land, rue, ville, terr?ain, propriete, strasse, grundstuck, calle, propiedad, solar, rua, propriedade',
    ),
  ],
  [
    'rest',
    wordPattern('rest, free space, empty, blank, nothing, vide, rien, leer, vacio, nada, vazio'),
  ],
];

export const kindsIn = (text: string): SquareKind[] =>
  KIND_WORDS.filter(([, words]) => words.test(text)).map(([kind]) => kind);

/** More than this is a sentence, not the name of a square. */
const LONGEST_NAME_IN_WORDS = 6;

export const namesKind = (text: string) =>
  text.split(' ').length <= LONGEST_NAME_IN_WORDS && kindsIn(text).length > 0;

export const WORDS = {
  /** The type of a square with effects of its own. Without a column of them, it says nothing. */
  action: /^(?:action|effects?)(?: square)?$/,
  visiting: wordPattern('visit*, besuch*'),
  chest: wordPattern(
    'chest, community, communaute, caisse, gemeinschaft*, comunidad*, caja, cofre, caixa',
  ),
  chance: wordPattern('chance, ereignis*, suerte, sorte'),
  /** A "Station Road" is a street. */
  street: wordPattern(
    'street, st, road, rd, lane, avenue, ave, way, rue, boulevard, place, *strasse, *allee, *weg, *platz, calle, avenida, paseo, plaza, rua',
  ),
  /** But a "Liverpool Street Station" or a "Road Tax" is not. */
  namedAfterStreet:
    /^(?:gare|estacion|estacao|taxe|impot|impuesto|imposto) | (?:station|railroad|railway|tax)$/,
  pays: wordPattern('pay*, zahl*, bezahl*, paga*, pague'),
  collects: wordPattern(
    'collect, receive, win, recev*, remport*, gagn*, erhalt*, cobr*, recib*, receb*',
  ),
  total:
    /^(?:(?:grand |sub ?)?total(?:s|es)?|totaux|totais|sums?|average|mean|somme|moyenne|(?:gesamt|zwischen)?summe|(?:ins)?gesamt|durchschnitt|suma|soma|media|promedio)(?: (?:costs?|prices?|value|rents?|general|geral))?$/,
  noGroup: /^(?:none|no|n a|null|aucune?|keine?|ninguno|nenhum|)$/,
};

/** Whether some words give an amount of money, as "Pay 200" and "Tax ($75)" do, and "Tax 2" does not. */
export const statesAmount = (text: string) =>
  /\d/.test(text) &&
  (/\p{Sc}/u.test(text) || [WORDS.pays, WORDS.collects].some((words) => words.test(folded(text))));

export const isStreetName = (name: string) =>
  WORDS.street.test(name) && !WORDS.namedAfterStreet.test(name);
