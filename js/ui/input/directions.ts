/** The keys that a presenter's clicker sends, and the direction of each. */
export const CLICKER_KEYS: Record<string, 1 | -1> = { PageDown: 1, PageUp: -1 };

/** Each arrow key's direction, with y pointing up. */
export const ARROWS: Record<string, readonly [dx: number, dy: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};

/** Some clickers send arrows instead. */
export const CLICKER_ARROWS: Record<string, 1 | -1> = {
  ArrowRight: 1,
  ArrowDown: 1,
  ArrowLeft: -1,
  ArrowUp: -1,
};

/** What a clicker's blank-screen button sends, as `chordOf` writes it. */
export const BLANK_KEYS = ["b", "."];

/** Where keys type, or choose from a list. */
export const TEXT_FIELDS = "input[type='text'], textarea, select";
