/** An earlier visit whose edits can be restored. */
export interface DraftOffer {
  readonly time: number;
  /** Whether the reader drew, played and edited again, so that there are two versions. */
  readonly hasOriginal: boolean;
}

/** What the host of a published board adds to the interface. A live board has none of it. */
export interface PublishedPage {
  /** What downloads are named after. */
  readonly name: string;
  readonly autosave: {
    /** Whether there are edits that a reload would lose. */
    readonly atRisk: boolean;
    readonly offer: DraftOffer | null;
    restore(version: "edited" | "original"): void;
    discard(): void;
  };
  /** The page as it now stands, as one HTML file. */
  html(): string;
  /** A link to the board as it now stands; null if it is too large for one. */
  link?(): Promise<string | null>;
}
