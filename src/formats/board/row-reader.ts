import { InputError } from '../../rules/errors.js';
import type { Role } from './columns/headings.js';
import { columnLabel } from './columns/roles.js';
import { effectsIn, hasOwnEffects } from './effect-cell.js';
import { type Cell, folded, type Remarks, type Row } from './grid.js';
import type { Clues } from './kinds.js';
import { splitList, type Figures, isNothing } from './numbers.js';
import type { BoardTable } from './table.js';
import { WORDS } from './words.js';

/** One row, read by the table's columns. With `exact`, a 0 is a 0 and nothing is read between the lines. */
export class RowReader {
  /** The columns that should have held a figure, and did not. */
  readonly unread: number[] = [];
  readonly open: string[] = [];
  readonly signedPrice: number | undefined;
  /** The rents up to the last that is given, each with its column. */
  readonly ladder: { column: number; rent: number | undefined }[];
  /** All the row's prose. */
  readonly words: string;
  readonly clues: Clues;

  constructor(
    readonly row: Row,
    readonly table: BoardTable,
    readonly figures: Figures,
    readonly exact: boolean,
    readonly remarks: Remarks,
  ) {
    this.signedPrice = this.figure('price');
    const own = this.rentsIn(table.columns.rent);
    const held = this.rentsIn(table.columns.heldRent).filter(({ rent }) => this.given(rent));
    const below = own.filter(({ rent = 0 }) => rent > 0 && rent < (held.at(0)?.rent ?? 0));
    const rents =
      held.length > 0 && own.slice(1).every(({ rent }) => !rent) ? [...below, ...held] : own;
    const last = rents.findLastIndex(({ rent }) => this.given(rent) !== undefined);
    this.ladder = rents.slice(0, Math.max(last, rents.at(0)?.rent === undefined ? -1 : 0) + 1);
    const unread = this.unread.map((column) => row.cells[column]);
    const prose = (['action', 'amount', 'group'] as const).map((role) => this.text(role));
    this.words = [prose[0] || this.text('do'), ...prose.slice(1), ...unread].join(' ');
    const isAction = table.listsEffects && WORDS.action.test(folded(this.text('kind')));
    const acts = isAction ? effectsIn(prose[0]) : hasOwnEffects(prose[0]);
    this.clues = {
      type: folded(this.text('kind')),
      name: folded(this.text('name')),
      group: folded(this.text('group')),
      action: folded(this.words),
      effects: this.text('do') || (acts ? prose[0] : ''),
      price: this.given(this.signedPrice),
      rent: rents.slice(0, last + 1).flatMap(({ rent }) => rent ?? []),
      hasHouseCost: /[1-9]/.test(this.text('houseCost').replace(/^-.*/, '')),
    };
  }

  /** Many tables write 0 or -1 for "does not apply". */
  given(value: number | undefined): number | undefined {
    return value !== undefined && (this.exact || value > 0) ? value : undefined;
  }

  text(role: Role): string {
    return String(this.row.cells[this.table.columns[role]?.at(0) ?? -1] ?? '');
  }

  figure(role: Role): number | undefined {
    return this.figuresIn(role).at(0);
  }

  /** A house's cost may be given for each level, in columns or in one cell. */
  figuresIn(role: Role): (number | undefined)[] {
    return (this.table.columns[role] ?? []).flatMap((column) => {
      const cell = this.row.cells[column] ?? '';
      const parts = role === 'houseCost' && typeof cell === 'string' ? cell.split('|') : [cell];
      return parts
        .flatMap((part) => (role === 'houseCost' ? splitList(part) : part))
        .map((part) => this.read(part, column));
    });
  }

  ask(key: string, problem: string, column: number | undefined): void {
    const within = column === undefined ? '' : `, ${columnLabel(column, this.table.labels)}`;
    this.open.push(key);
    this.remarks.questions.push(new InputError(problem, `row ${this.row.number}${within}`));
  }

  private read(cell: Cell, column: number): number | undefined {
    const value = this.figures.read(cell);
    if (value === null && !isNothing(cell)) this.unread.push(column);
    return value ?? undefined;
  }

  private rentsIn(columns: readonly number[] = []): RowReader['ladder'] {
    return columns.flatMap((column) =>
      splitList(this.row.cells[column] ?? '').map((cell) => ({
        column,
        rent: this.read(cell, column),
      })),
    );
  }
}
