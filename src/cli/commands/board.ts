import { extname } from 'node:path';
import type { BalanceResult } from '../../commands/balance/answer.js';
import type { BOARD } from '../../commands/board/command.js';
import { boardSummary, boardTable } from '../../commands/board/figures.js';
import { TUNE } from '../../commands/tune/command.js';
import { COMPARE } from '../../commands/compare/command.js';
import { DraftError } from '../../formats/board/grid.js';
import type { BoardReading } from '../../formats/board/read.js';
import { loadBoard } from '../../formats/load.js';
import { checkIsNoOutput } from '../../formats/outputs.js';
import COMMANDS from '../../library/table.js';
import type { Board } from '../../rules/board.js';
import { InputError } from '../../rules/errors.js';
import type { Setup } from '../../rules/setup.js';
import { resultHeader } from '../../stats/result.js';
import { shownResult, shownSetup } from '../../views/names.js';
import { seedOptions } from '../../views/repeat.js';
import { reportText } from '../../views/text/report.js';
import { paragraph, sections, tableText } from '../../views/text/terminal.js';
import { printable } from '../../views/wording.js';
import { askWithFlags } from '../answer.js';
import { asTyped } from '../as-typed.js';
import { boardFormat } from '../board-format.js';
import type { CommandCall, FlagsOf } from '../flags.js';
import { gameFrom } from '../game-options.js';
import { print, tellReading } from '../output.js';
import { withReport } from '../report.js';
import { type Defer, writeOutput } from '../writing.js';

type Flags = FlagsOf<typeof BOARD.options>;

const HOW_TO_JUDGE = 'To learn whether it is balanced, add --report balance.html';

async function write(path: string, board: Board, defer: Defer): Promise<void> {
  const format = await boardFormat(path);
  await writeOutput(path, (append) => append(format(board)), defer);
}

async function writeKit(path: string, setup: Setup, defer: Defer): Promise<void> {
  const kit = (await import('../../views/kit/kit.js')).kitHtml(setup);
  await writeOutput(path, (append) => append(kit), defer);
}

/** For each change that was tried, the command that tries it again or finishes it. */
function trialCommands({ trials, seed, games, engine }: BalanceResult, flags: Flags) {
  const { board, columns, sheet, preset, bot, player, players, set } = flags;
  const game = { board, columns, sheet, preset, bot, player, players, set };
  return trials.map(({ title, holding, vs }) => ({
    title: holding === null ? title : 'To tune it in full',
    command: `${holding === null ? asTyped(COMPARE, { ...game, vs }) : asTyped(TUNE, { ...game, out: 'tuned.csv' })} ${seedOptions(seed, engine)} -n ${games}`,
  }));
}

/** A file that is refused with open questions leaves its draft in `--out`. */
async function leaveDraft(
  error: unknown,
  { flags: { board = '', out }, defer }: CommandCall<Flags>,
): Promise<never> {
  // With no remedy, the file is such a draft itself.
  const isNew = error instanceof DraftError && error.remedy;
  if (!isNew || out === undefined || extname(out).toLowerCase() !== '.csv') throw error;
  await checkIsNoOutput(board, 'the board with its draft', [{ file: out, place: `--out ${out}` }]);
  const { draftCsv } = await import('../../formats/board/write.js');
  await writeOutput(out, (append) => append(draftCsv(error.draft)), defer);
  const fillDraft = `${out} now holds all that was understood. Fill in each ? there, and use it in place of this file.`;
  const { reason, place, remedy, within } = error;
  throw new InputError(reason, place, (words) => remedy?.({ ...words, fillDraft }) ?? '', within);
}

export async function board(call: CommandCall<Flags>): Promise<void> {
  const { flags, defer } = call;
  const { board: source = '', out, report, json } = flags;
  let read: BoardReading | undefined;
  const chosen = await gameFrom(call, (reading) => tellReading((read = reading))).catch(
    (error: unknown) => leaveDraft(error, call),
  );
  const { setup } = chosen;
  const reading = { ...(read ?? (await loadBoard(source))), board: setup.board };
  const result = { ...resultHeader(setup), ...reading };
  const shown = sections(
    paragraph(boardSummary(reading.board)),
    tableText(boardTable(reading.board)),
  );
  if (flags.print !== undefined) await writeKit(flags.print, setup, defer);
  if (out !== undefined) await write(out, reading.board, defer);
  if (report === undefined) return print(result, json, () => `${shown}\n${HOW_TO_JUDGE}\n`);
  const balance = await import('../../commands/balance/report.js');
  const balanceReport = (played: BalanceResult) =>
    balance.report(shownResult(played, setup), shownSetup(setup));
  const measured = await withReport(
    report,
    () => askWithFlags(COMMANDS.balance, call, chosen),
    (played) => {
      const { tables, notes, ...rest } = balanceReport(played);
      return Promise.resolve({
        ...rest,
        tables: [...tables, boardTable(reading.board)],
        notes: [
          ...notes,
          ...trialCommands(played, flags).map(({ title, command }) => `${title}: ${command}`),
          ...reading.warnings,
          ...reading.assumed,
        ],
      });
    },
    defer,
  );
  print({ ...result, balance: measured }, json, () =>
    [
      reportText(balanceReport(measured)),
      shown,
      // Each on one line, to be pasted.
      ...trialCommands(measured, flags).map(
        ({ title, command }) => `${printable(title)}:\n  ${printable(command)}\n`,
      ),
    ].join('\n'),
  );
}
