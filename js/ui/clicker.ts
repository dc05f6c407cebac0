/** The keys that a presenter's clicker sends, and the way that each turns. */
export const TURNS: Record<string, 1 | -1> = { PageDown: 1, PageUp: -1 };
