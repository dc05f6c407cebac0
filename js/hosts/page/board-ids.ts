/** The names under which a document's boards store their drawings. */

/** A row's frame has a fingerprint for each of its boards. */
export const fingerprintsOf = ({ dataset }: HTMLElement): string[] =>
  (dataset.board ?? "").split(" ");

/** Boards with the same fingerprint are numbered. */
export function boardIds(holders: readonly HTMLElement[]): string[] {
  const all = holders.flatMap(fingerprintsOf);
  return all.map(
    (own, index) => `${own}-${all.slice(0, index).filter((one) => one === own).length}`,
  );
}
