/** The views that show one board, as when a widget is displayed twice. */

export interface Size {
  readonly width: number;
  readonly height: number;
}

export class Viewers {
  readonly #shown = new Map<object, Size>();
  readonly #inSight = new Set<object>();

  get isAnyShown(): boolean {
    return this.#shown.size > 0;
  }

  get isAnyInSight(): boolean {
    return this.#inSight.size > 0;
  }

  /** Of the largest view that is shown, in CSS pixels. */
  get size(): [width: number, height: number] {
    const sizes = [...this.#shown.values()];
    const largest = (side: keyof Size) => Math.ceil(Math.max(0, ...sizes.map((one) => one[side])));
    return [largest("width"), largest("height")];
  }

  setShown(view: object, size: Size | null): void {
    if (size) this.#shown.set(view, size);
    else this.#shown.delete(view);
  }

  setInSight(view: object, inSight: boolean): void {
    if (inSight) this.#inSight.add(view);
    else this.#inSight.delete(view);
  }

  clear(): void {
    this.#shown.clear();
  }
}
