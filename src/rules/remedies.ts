// Ways to put something right that differ with where Rentier is used. A message names one, and each front end has words for it.

export interface Remedies {
  readonly sampleTable: string;
  readonly ownCards: string;
  readonly asGame: string;
  readonly asPlayed: (kind: 'record' | 'transcript') => string;
  readonly blankBoard: string;
  readonly pointToColumn: string;
  readonly chooseSheet: string;
  readonly fillDraft: string;
  readonly forPrisoner: string;
  readonly forDoubles: string;
  readonly forAnother: string;
  /** The questions come bare, and with the flag for each answer. */
  readonly chooseColumns: (bare: string, answered: string) => string;
  readonly columnsRead: (columns: string) => string;
  readonly setSalary: (salary: number) => string;
}

/** What follows a message's reason, from the character after it. */
export type Remedy = (words: Remedies) => string;

export const COMMAND_LINE: Remedies = {
  sampleTable: '"rentier board classic --out board.csv" writes one to start from',
  ownCards: 'write the board out with "rentier board FILE --out board.csv"',
  asGame: 'Give it in place of --board, as in "rentier simulate FILE".',
  asPlayed: (kind) =>
    `Give it to play, review or advise${kind === 'record' ? ', or in a program to SteppedGame.restore' : ''}.`,
  blankBoard: 'use --set board.squares=8 and --set board.squares.3.kind=jail, or a game file',
  pointToColumn: 'point to it with --columns',
  chooseSheet: 'with --sheet',
  fillDraft:
    'To go on, "rentier board FILE --out draft.csv" writes all that was understood, with ? in each cell to fill in.',
  forPrisoner: 'add --in-jail',
  forDoubles: 'add --jail stay',
  forAnother: 'For another player, add --for NAME.',
  chooseColumns: (_, answered) => answered,
  columnsRead: (columns) => `read as --columns ${columns}`,
  setSalary: (salary) => `add --set salary=${salary}`,
};
