/** What the host of a published board adds to the interface. A live board has none of it. */
export interface PublishedPage {
  /** What downloads are named after. */
  readonly name: string;
  readonly autosave: {
    /** Whether there are edits that a reload would lose. */
    readonly atRisk: boolean;
    /** The time of an earlier visit whose edits can be restored. */
    readonly offered: number | null;
    restore(): void;
    discard(): void;
  };
  /** The page as it now stands, as one HTML file. */
  html(): string;
  /** A link to the board as it now stands; null if it is too large for one. */
  link?(): Promise<string | null>;
}
