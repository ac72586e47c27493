// Who trades what with whom, from the deeds that were tapped.
import type { Setup } from '../../src/rules/setup.js';
import type { AskForm } from './ask-form.js';

const findOwner = ({ players }: Setup, square: number) =>
  players.findIndex(({ deeds }) => deeds.includes(square));

const findOwners = (setup: Setup, squares: readonly number[]) => [
  ...new Set(squares.map((square) => findOwner(setup, square))),
];

export const seatsInPlay = ({ players }: Setup) =>
  [...players.keys()].filter((seat) => !players[seat].out);

/** Whoever was chosen, while they are in the game, and else the player on turn. */
export function advisedSeat({ advised }: AskForm, setup: Setup): number {
  const seats = seatsInPlay(setup);
  return (
    seats.find((seat) => seat === advised) ?? seats.find((seat) => seat >= setup.next) ?? seats[0]
  );
}

/** The game may have changed since the taps, so a deed that has gone back to the bank is left out. */
export function readTradeForm(question: AskForm, setup: Setup) {
  const seats = seatsInPlay(setup);
  const firstInPlay = (...wanted: (number | null)[]) =>
    wanted.find((seat): seat is number => seat !== null && seats.includes(seat)) ?? seats[0];
  const squares = question.squares.filter((square) => findOwner(setup, square) >= 0);
  const proposer = firstInPlay(question.proposer, setup.next);
  const partners = [...findOwners(setup, squares), question.partner, setup.next, ...seats];
  const partner = firstInPlay(...partners.filter((seat) => seat !== proposer));
  const ownedBy = (seat: number) => squares.filter((square) => findOwner(setup, square) === seat);
  // Cash belongs to its payer, and is no part of a trade between others.
  const payer = question.payer ?? (question.cash < 0 ? partner : proposer);
  const cash = Math.abs(question.cash) * (payer === proposer ? 1 : payer === partner ? -1 : 0) || 0;
  return { proposer, partner, give: ownedBy(proposer), take: ownedBy(partner), cash, payer };
}

/** The trade with a deed added or taken out. Deeds of two other players make it a trade between those. */
export function tapped(
  question: AskForm,
  setup: Setup,
  square: number,
): Partial<AskForm> | { refusal: string } {
  const { proposer, partner, give, take, cash } = readTradeForm(question, setup);
  // Cash that was typed before any deed belongs to a side, whoever comes to be on it.
  const { payer } = question;
  const chosen = [...give, ...take];
  if (chosen.includes(square)) {
    const rest = chosen.filter((each) => each !== square);
    return { squares: rest, payer, cash: rest.length > 0 || payer === null ? cash : 0 };
  }
  if (findOwner(setup, square) < 0)
    return {
      refusal: `Nobody owns ${setup.board.squares[square].name}. Deeds are given out in Set up.`,
    };
  const squares = [...chosen, square];
  const owners = findOwners(setup, squares);
  if (owners.length > 2) {
    const [one, other] = [proposer, partner].map((seat) => setup.players[seat].name);
    return {
      refusal: `This trade is between ${one} and ${other}. Tap a chosen deed to take it out.`,
    };
  }
  return owners.length < 2 || owners.includes(proposer)
    ? { squares, cash, payer }
    : { squares, cash, payer, proposer: owners[0] };
}

/** The same terms from the other side, or a fresh start for a player who had no part in them. */
export function offeredBy(question: AskForm, setup: Setup, seat: number): Partial<AskForm> {
  const { proposer, partner, take, cash, payer } = readTradeForm(question, setup);
  return seat === partner
    ? { proposer: seat, partner: proposer, cash, payer }
    : { proposer: seat, squares: take, cash: 0 };
}
