/** Round numbers for an axis. */

/** The least of 1, 2, 5, 10, 20, ... that covers `span` in at most `count` steps. */
export function roundStep(span: number, count: number): number {
  const decade = 10 ** Math.max(0, Math.floor(Math.log10(span / count)));
  return decade * ([1, 2, 5].find((size) => size * decade * count >= span) ?? 10);
}

/** The multiples of `step` from `low` to `high`. */
export function ticks(low: number, high: number, step: number): number[] {
  const first = Math.ceil(low / step);
  return Array.from({ length: Math.floor(high / step) - first + 1 }, (_, n) => (first + n) * step);
}

const SHORT = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 4 });

/** Abbreviated, as 12K, if neighbouring ticks still differ. */
export function tickText(value: number, step: number): string {
  if (value < 10_000 || value > 100 * step) return value.toLocaleString("en");
  return value < 1e15 ? SHORT.format(value) : value.toExponential(1);
}
