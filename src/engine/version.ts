/** Rises whenever one seed would play differently. Every result carries it. */
export const ENGINE = 1;
