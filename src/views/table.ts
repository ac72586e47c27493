/** Worded figures, which the terminal and the reports each lay out. */
export interface Table {
  /** The terminal leaves this out. */
  readonly title: string;
  readonly head?: readonly string[];
  readonly rows: readonly (readonly string[])[];
  /** An `l` or an `r` for each column. */
  readonly align: string;
  /** Set on a table too long for a terminal. */
  readonly onlyInReport?: boolean;
}
