import type { Remedies } from '../../rules/remedies.js';
import type { ComponentChildren } from 'preact';
import type { Board } from '../../rules/board.js';
import type { Statistic } from '../board/statistics.js';
import type { Look } from '../board/tile.js';
import type { Chart } from '../charts/chart.js';
import type { Table } from '../table.js';
import type { Theme } from '../theme.js';

export interface Picture {
  readonly title: string;
  /** How to read it. */
  readonly caption: string;
  readonly board: Board;
  readonly look: Look;
  readonly centre: ComponentChildren;
}

/** What a command has to show. Text may hold anything: it is made safe when it is laid out. */
export interface Report {
  readonly title: string;
  /** The answer, in a sentence. */
  readonly lead: string;
  readonly tables: readonly Table[];
  /** Where its games begin, if that is a position of its own and `picture` shows something else. */
  readonly position?: Picture;
  /** All that an `.svg` or a `.png` shows. A report without one is only for `.html`. */
  readonly picture?: Picture;
  readonly charts: readonly { readonly title: string; readonly chart: Chart }[];
  readonly notes: readonly string[];
  /** How to get the same result again, which names the seed. */
  readonly repeat: string;
  readonly engine: string | number;
}

/** How to show a result, which changes none of its figures. A report heeds what applies to it. */
export interface Viewing {
  readonly theme?: Theme;
  readonly statistic?: Statistic;
  readonly words?: Remedies;
}
