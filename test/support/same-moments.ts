// Puts the moments that a review finds to advice and to the hint, each on dice of its own.
import { hint } from '../../src/analysis/coach.js';
import { advise, type GameRecord, review } from '../../src/index.js';
import { inlineRunner } from '../../src/run/machine/inline.js';
import { recordBefore } from '../../src/stepping/record.js';

/** A move's words, where a bid's limit, which each finds by its own games, is left out. */
const moveOf = (label: string) => label.replace(/^Bid up to .*/, 'Bid');

/** For each of the costliest findings: what each says, and where they contradict each other. */
export async function sameMoments(record: GameRecord, most: number) {
  const { decisions } = await review(record, { seed: 1, threads: 1 });
  const moments = [];
  for (const { turn, decision, place, best, chosen, isMistake, turns } of decisions.slice(
    0,
    most,
  )) {
    const advice = await advise(record, { turn, decision, seed: 2, threads: 1, depth: 'normal' });
    const { label: hinted, over } = await hint(inlineRunner(), recordBefore(record, place), 3);
    const advised = advice.options.map(({ label }) => moveOf(label));
    const behind = advice.options.filter(({ isClearlyBehind }) => isClearlyBehind);
    /** Pairs of which the first is called clearly better than the second. */
    const verdicts = [
      ...behind.map(({ label }) => [advised[0], label]),
      ...(over?.isClear ? [[hinted, over.label]] : []),
      ...(isMistake && turns.length === 1 ? [[best, chosen]] : []),
    ].map((pair) => pair.map(moveOf));
    const contradictions = verdicts.filter(([better, worse]) =>
      verdicts.some(([one, other]) => one === worse && other === better && one !== other),
    );
    const missed = [best, hinted].map(moveOf).filter((label) => !advised.includes(label));
    const firsts = { advice: advised[0], hint: moveOf(hinted), review: moveOf(best) };
    moments.push({ turn, firsts, verdicts, contradictions, missed, isClear: advice.bestIsClear });
  }
  return moments;
}
