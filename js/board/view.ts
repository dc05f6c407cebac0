/** The traits of the view, which Python and the page both assign. */

export interface View {
  readonly playing: boolean;
  readonly speed: number;
  readonly center: readonly [number, number];
  readonly zoom: number;
  readonly height: number;
  readonly theme: "auto" | "light" | "dark";
}

export const VIEW_TRAITS: readonly (keyof View)[] = [
  "playing",
  "speed",
  "center",
  "zoom",
  "height",
  "theme",
];
