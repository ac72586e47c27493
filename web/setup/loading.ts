import { useEffect, useState } from 'preact/hooks';
import { DraftError, type Layout, Remarks, type Row } from '../../src/formats/board/grid.js';
import type { BoardReading, ReadingOptions } from '../../src/formats/board/read.js';
import { draftCsv } from '../../src/formats/board/write.js';
import type { GameFile } from '../../src/rules/game-file.js';
import { ON_THE_PAGE, describeProblem } from '../problem.js';
import type { Page } from '../store/page.js';
import { copyFile, openFile } from './files.js';
import { onLoadedBoard } from './tables.js';

interface LoadedFile extends Partial<BoardReading> {
  file: File;
  options: ReadingOptions;
  layout: Layout;
  /** The game before the file was first read, and as this reading left it. */
  before: GameFile;
  after: GameFile;
  error?: string;
  /** What was understood of a file that left questions open. */
  draft?: readonly Row[];
}

export interface Loading {
  /** The last board file, or a file that could not be read. */
  readonly loaded: LoadedFile | null;
  readonly load: (file: File, options?: ReadingOptions) => Promise<void>;
  /** Loads the last file's draft, as it has been filled in. */
  readonly loadDraft: (draft: readonly Row[]) => Promise<void>;
  readonly dismiss: () => void;
}

/** Loads files that are chosen, or dropped anywhere on the page. */
export function useLoading(page: Page): Loading {
  const [loaded, setLoaded] = useState<LoadedFile | null>(null);

  async function load(
    chosen: File,
    options: ReadingOptions = {},
    filled?: readonly Row[],
  ): Promise<void> {
    page.update({ view: 'setup' });
    let file = chosen;
    const remarks = new Remarks(ON_THE_PAGE);
    // What a wrong reading dropped comes back with the right one.
    const isRetry = loaded?.file === file && loaded.after === page.state.game;
    const before = isRetry ? loaded.before : page.state.game;
    const show = (outcome: Partial<LoadedFile>) =>
      setLoaded({
        file,
        options,
        // The menus stay those of the file, so that its columns can still be corrected.
        ...(filled && loaded
          ? { layout: loaded.layout, draft: loaded.draft }
          : { layout: remarks.layout }),
        before,
        after: page.state.game,
        ...outcome,
      });
    try {
      if (loaded?.file !== chosen) file = await copyFile(chosen);
      const opened = await (filled
        ? openFile(new File([draftCsv(filled)], 'draft.csv'), {}, remarks)
        : openFile(file, options, remarks));
      if ('game' in opened) {
        page.editGame(() => opened.game);
        return setLoaded(null);
      }
      const { game, ...reading } = onLoadedBoard(before, opened);
      page.editGame(() => game, before);
      show(reading);
    } catch (error) {
      const isNew = !filled && error instanceof DraftError;
      show({ error: describeProblem(error), ...(isNew && { draft: error.draft }) });
    }
  }

  useEffect(() => {
    document.ondragover = (event) => event.preventDefault();
    document.ondrop = (event) => {
      const file = event.dataTransfer?.files.item(0);
      if (!file) return;
      event.preventDefault();
      void load(file);
    };
  });
  const loadDraft = async (draft: readonly Row[]) => {
    if (loaded) await load(loaded.file, loaded.options, draft);
  };
  return { loaded, load, loadDraft, dismiss: () => setLoaded(null) };
}
