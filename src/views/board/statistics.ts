// Apart from the heat map, so that the command line can list these without loading the charts.

/** What a heat map can show beside the share of winners who owned each deed. */
export const STATISTICS = ['landed', 'lostOn', 'ownedBySecond'] as const;
export type Statistic = (typeof STATISTICS)[number];
