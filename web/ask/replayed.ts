import { readSetup } from '../../src/rules/setup.js';
import { shownResult } from '../../src/views/names.js';
import type { PageState } from '../store/link.js';
import { useWork } from '../store/work.js';
import { askWorker } from '../workers.js';
import { aboutSetup } from './ask-form.js';

/** The record of the game being watched, and its decisions by turn, once they are known. */
export function useReplayed({ game, seed, gameNumber }: PageState, isWanted = true) {
  const which = { game, seed, gameNumber };
  return useWork('record', isWanted ? JSON.stringify(which) : null, async () => {
    const { record, decisions } = await askWorker('record', which);
    return { record, decisions: new Map(shownResult([...(decisions ?? [])], readSetup(game))) };
  });
}

/** What goes with a change of the game being watched: a question about the last one no longer stands. */
export const anotherReplay = ({ question }: PageState, turn = 0) => ({
  turn,
  question: question.ofReplay ? aboutSetup(question) : question,
});
