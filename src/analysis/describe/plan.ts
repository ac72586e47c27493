// All that is done in a phase, in words.
import type { Action, LotAction } from '../../engine/decisions/types.js';
import type { Deed } from '../../engine/deed.js';
import { levelName } from '../../views/story.js';
import { capitalised, counted, decimal, listed } from '../../views/wording.js';
import { Paper } from '../candidates/paper.js';
import type { Situation } from '../situation.js';
import type { Words } from './option.js';
import { groupName, reasonOfCash, reasonToTrade, reasonToWait, tradeLabel } from './reasons.js';

const MOST_NAMED = 2;
const NOTHING = {
  manage: 'Do nothing this turn',
  raise: 'Raise the cash in the usual order',
  'sell-for-debt': 'Sell no deed',
};

const listDeedNames = (deeds: readonly Deed[]) => listed(deeds.map(({ printed }) => printed.name));
const currentToll = ({ space }: Deed) => space.toll;

export function planInWords(situation: Situation, actions: readonly Action[]): Words {
  const { game, decision } = situation;
  const kind = decision.kind as keyof typeof NOTHING;
  if (actions.length === 0)
    return {
      label: NOTHING[kind],
      reason: kind === 'manage' ? reasonToWait(situation) : undefined,
    };
  const paper = new Paper(situation, actions);
  const before = ({ index }: Deed) => game.deeds[index];
  const listDeeds = (type: LotAction) =>
    paper.game.deeds.filter(({ square }) =>
      actions.some((step) => step.type === type && 'square' in step && step.square === square),
    );
  const offers = actions.filter((action) => action.type === 'trade');
  const [pledged, lifted] = [listDeeds('mortgage'), listDeeds('lift')];
  const built = paper.game.deeds.filter((deed) => deed.level > before(deed).level);
  const sold = paper.game.deeds.filter((deed) => deed.level < before(deed).level);
  const spent = situation.player.purse.cash - paper.player.purse.cash;

  /** Such as "2 houses and a hotel on the orange group". */
  function pieces(lots: readonly Deed[]): string {
    const hotels = lots.filter((lot) => Math.max(lot.level, before(lot).level) === lot.top).length;
    const levels = lots.reduce((sum, lot) => sum + Math.abs(lot.level - before(lot).level), 0);
    const some = (count: number, piece: string) =>
      count === 0 ? [] : [count === 1 ? `a ${piece}` : counted(count, piece)];
    const groups = [...new Set(lots.map(({ family }) => groupName(family)))];
    const places = groups.length > MOST_NAMED ? counted(groups.length, 'group') : listed(groups);
    const where = lots.length === 1 && lots === built ? listDeedNames(lots) : places;
    return `${listed([...some(levels - hotels, 'house'), ...some(hotels, 'hotel')])} on ${where}`;
  }
  function standing(lots: readonly Deed[]): string {
    const levelWord = ({ printed, level }: Deed) => levelName(printed, level);
    return [...new Set(lots.map(levelWord))]
      .map(
        (level) => `${level} on ${listDeedNames(lots.filter((lot) => levelWord(lot) === level))}`,
      )
      .join(', and ');
  }
  const isNamed = pledged.length <= (built.length > 0 ? 1 : MOST_NAMED);
  const loans = isNamed ? listDeedNames(pledged) : counted(pledged.length, 'deed');
  const lifts =
    lifted.length > 1
      ? counted(lifted.length, 'mortgage')
      : `the mortgage on ${listDeedNames(lifted)}`;
  const parts = [
    [pledged, `mortgage ${loans}`, `mortgage ${listDeedNames(pledged)}`],
    [sold, `sell ${pieces(sold)}`, `sell down to ${standing(sold)}`],
    [lifted, `lift ${lifts}`, `lift the mortgage on ${listDeedNames(lifted)}`],
    [built, `build ${pieces(built)}`, `build up to ${standing(built)}`],
  ] as const;
  const done = parts.filter(([deeds]) => deeds.length > 0);
  const trades = offers.map((offer) => tradeLabel(game, offer));
  const price = trades.length === 0 && pledged.length === 0 && spent > 0;
  const summary = listed(done.map(([, short]) => short)) + (price ? ` for ${decimal(spent)}` : '');

  function reason(): string | undefined {
    const left = reasonOfCash('leaves', paper.player.purse.cash);
    const [was, is] = [built.map(before), built].map((lots) =>
      Math.max(0, ...lots.map(currentToll)),
    );
    const rents = (deeds: readonly Deed[]) =>
      deeds.reduce((sum, deed) => sum + currentToll(deed), 0);
    if (offers.length > 0) return reasonToTrade(situation, offers[0], true);
    if (kind !== 'manage')
      return `Your rents then add up to ${decimal(rents(paper.player.deeds))}, where they were ${decimal(rents(situation.player.deeds))}.`;
    if (is > was)
      return `It raises the top rent there from ${decimal(was)} to ${decimal(is)}, and ${left}.`;
    return lifted.length > 0 ? `A mortgaged deed earns no rent. It ${left}.` : `It ${left}.`;
  }
  const isSummary = done.some(([deeds]) => deeds.length > 1) || sold.length > 0;
  return {
    label: capitalised([...trades, summary].filter(Boolean).join(', then ') || NOTHING[kind]),
    steps: isSummary ? `${capitalised(done.map(([, , long]) => long).join('; '))}.` : undefined,
    reason: reason(),
  };
}
