import { svgElement } from "./elements";

/** Paths on a 16 × 16 square: one to stroke, and perhaps one to fill. */
const PATHS = {
  play: ["", "M4.5 2.5v11l9-5.5z"],
  pause: ["", "M3.5 2.5h3.2v11H3.5zM9.3 2.5h3.2v11H9.3z"],
  step: ["M12.5 3v10", "M3 2.8v10.4L10.4 8z"],
  goTo: ["M3 3.5 7.5 8 3 12.5M8.5 3.5 13 8l-4.5 4.5"],
  rewind: ["M2.5 3v10", "M8.8 3.5v9L3.6 8zM14.2 3.5v9L9 8z"],
  reset: ["M2.9 6A5.4 5.4 0 1 1 2.8 9.8M2.5 2.5v3.7h3.7"],
  fit: ["M2 5.5V2h3.5M10.5 2H14v3.5M14 10.5V14h-3.5M5.5 14H2v-3.5", "M6 6h4v4H6z"],
  zoomIn: ["M7 2.3a4.7 4.7 0 1 0 .01 0M10.5 10.5 14 14M5 7h4M7 5v4"],
  zoomOut: ["M7 2.3a4.7 4.7 0 1 0 .01 0M10.5 10.5 14 14M5 7h4"],
  move: ["M8 1.5v13M1.5 8h13M6 3.5l2-2 2 2M6 12.5l2 2 2-2M3.5 6l-2 2 2 2M12.5 6l2 2-2 2"],
  soup: [
    "M4 2h8a2 2 0 0 1 2 2v8a2 2 0 0 1-2 2H4a2 2 0 0 1-2-2V4a2 2 0 0 1 2-2z",
    "M4.4 4.4h2v2h-2zM7 7h2v2H7zM9.6 9.6h2v2h-2z",
  ],
  clear: ["M2.5 4h11M6 4V2h4v2M4 4l.6 10h6.8L12 4M6.7 7v4.3M9.3 7v4.3"],
  age: ["M4 2h8M4 14h8M5 2v2.5L11 11.5V14M11 2v2.5L5 11.5V14", "M5 14v-2l3-2 3 2v2z"],
  trail: ["M2 2l1 1M5 5l2.5 2.5M2 7l3.5 3.5M7 2l3.5 3.5", "M9 9h5v5H9z"],
  tally: ["M4 3v10M6.7 3v10M9.3 3v10M12 3v10M2 11l12-6"],
  theme: ["M8 2a6 6 0 1 0 .01 0", "M8 2a6 6 0 0 1 0 12z"],
  more: ["", "M1.8 6.8h2.4v2.4H1.8zM6.8 6.8h2.4v2.4H6.8zM11.8 6.8h2.4v2.4h-2.4z"],
  left: ["M10 3 5 8l5 5"],
  right: ["M6 3l5 5-5 5"],
  explain: ["M2 2.5h12v9H7.5L4.5 14v-2.5H2zM5 5.5h6M5 8.5h3.5"],
  rule: ["M2 2h12v12H2zM6 2v12M10 2v12M2 6h12M2 10h12", "M6 2h4v4H6zM10 6h4v4h-4zM2 10h4v4H2z"],
  enlarge: ["M9.5 2H14v4.5M14 2 9.5 6.5M6.5 14H2V9.5M2 14l4.5-4.5"],
  shrink: ["M13.5 6.5h-4v-4M9.5 6.5 14 2M2.5 9.5h4v4M6.5 9.5 2 14"],
  patterns: [
    "",
    "M6.2 1.8h3.6v3.6H6.2zM10.6 6.2h3.6v3.6h-3.6zM1.8 10.6h3.6v3.6H1.8zM6.2 10.6h3.6v3.6H6.2zM10.6 10.6h3.6v3.6h-3.6z",
  ],
  rotate: ["M2.5 7.5h6v6h-6zM6 3.5h3a4 4 0 0 1 4 4v2M11 7.8l2 2 2-2"],
  flip: ["M8 1.5v13M5.5 4.5v8h-4z", "M10 3v10h5z"],
  open: ["M2 13V3h4l1.5 2H13v2M2 13l2-6h10.5l-2 6z"],
  paste: ["M5.5 3H3v11h10V3h-2.5M5.5 2h5v2.5h-5z"],
  copy: ["M5.5 5.5H14V14H5.5zM10.5 3V2H2v8.5h1"],
  download: ["M8 2v8.5M4.5 7 8 10.5 11.5 7M2.5 13.5h11"],
  select: ["M2 4V2h2M6.6 2h1.8M11 2h2v2M4 13H2v-2M2 8.4V6.6", "M6.5 6.5 15 9.7l-3.7 1.6L9.7 15z"],
  cut: ["M4.2 10a2 2 0 1 0 .01 0M11.8 10a2 2 0 1 0 .01 0M5.4 10.4 11.5 2M10.6 10.4 4.5 2"],
  flipY: ["M1.5 8h13M4.5 5.5h8v-4z", "M3 10h10v5z"],
  invert: ["M2.5 2.5h11v11h-11z", "M13.5 2.5v11h-11z"],
  follow: [
    "M8 3.5a4.5 4.5 0 1 0 .01 0M8 1v2.5M8 12.5V15M1 8h2.5M12.5 8H15",
    "M6.7 6.7h2.6v2.6H6.7z",
  ],
  islands: ["M1.5 3h5v10h-5zM9.5 3h5v10h-5z", "M3 8.8h2v2H3zM11 5.2h2v2h-2z"],
  changes: ["M4.5 1.8v5.4M1.8 4.5h5.4M9.5 9.5 14 14M14 9.5 9.5 14"],
  help: ["M8 1.7a6.3 6.3 0 1 0 .01 0M6.2 6.3a1.8 1.8 0 1 1 2.6 1.6c-.5.3-.8.6-.8 1.2M8 11.3v.1"],
  back: ["M3.5 3v10", "M13 2.8v10.4L5.6 8z"],
  undo: ["M5.5 2.5 2.5 5.5l3 3M2.5 5.5h7a3.8 3.8 0 0 1 0 7.6H6"],
  redo: ["M10.5 2.5l3 3-3 3M13.5 5.5h-7a3.8 3.8 0 0 0 0 7.6H10"],
  chart: ["M2 2v12h12M4.5 10.5l2.7-4 2.6 2.3L13.5 4"],
  identify: ["M2 2h5.5L14 8.5 8.5 14 2 7.5z", "M4.2 4.2h2v2h-2z"],
  census: ["M7 3.5h7M7 8h7M7 12.5h7", "M2 2.2h2.6v2.6H2zM2 6.7h2.6v2.6H2zM2 11.2h2.6v2.6H2z"],
  page: ["M3.5 2H9l3.5 3.5V14h-9zM9 2v3.5h3.5M6 8.5h4M6 11h4"],
  link: [
    "M6.2 9.8l3.6-3.6M7 4.5l1.3-1.3a3.1 3.1 0 0 1 4.5 4.5L11.5 9M9 11.5l-1.3 1.3a3.1 3.1 0 0 1-4.5-4.5L4.5 7",
  ],
  drawings: ["M2 5h9v9H2zM5 2h9v9", "M4.2 9.5h2.3v2.3H4.2zM6.5 7.2h2.3v2.3H6.5z"],
  check: ["M2.5 8.5 6.3 12.3 13.5 4"],
  close: ["M4 4l8 8M12 4l-8 8"],
} satisfies Record<string, string[]>;

export type IconName = keyof typeof PATHS;

export function icon(name: IconName): SVGElement {
  const [stroked, filled = ""]: string[] = PATHS[name];
  return svgElement(
    "svg",
    { class: "icon", viewBox: "0 0 16 16", "aria-hidden": "true" },
    svgElement("path", { d: stroked, class: "stroked" }),
    svgElement("path", { d: filled }),
  );
}
