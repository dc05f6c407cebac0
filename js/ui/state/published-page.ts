import type { DrawingList } from "../../board/drawing-list";

/** The last edit of an earlier visit. */
export interface Offer {
  readonly time: number;
  /** Whether there are other drawings than this one. */
  readonly hasOthers: boolean;
  restore(): void;
  /** Ends the offer, for later visits too. The drawing is kept. */
  dismiss(): void;
}

/** Why leaving would lose a drawing: the browser did not store it, or it had to make room. */
export type Risk = "refused" | "evicted";

/** The drawings in the browser's storage. */
export interface PageDrawings extends DrawingList {
  readonly risk: Risk | null;
  readonly offer: Offer | null;
  deleteAll(): void;
}

/** What the host of a published board adds to the interface. A live board has none of it. */
export interface PublishedPage {
  /** What downloads are named after. */
  readonly name: string;
  readonly drawings: PageDrawings;
  /** The name of the Python function that stepped the author's board, if one did. */
  readonly stepper?: string | null;
  /** The page as it now stands, as one HTML file. */
  html(): string;
  /** A link to the board as it now stands; null if it is too large for one. */
  link?(): Promise<string | null>;
}
