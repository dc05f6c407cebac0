/** Light or dark, as the host has it. */

import PALETTES from "../../../src/sparselife/board/palette.json";

export type Scheme = keyof typeof PALETTES;
export type Palette = (typeof PALETTES)[Scheme];
export { PALETTES };

const DARK_QUERY = "(prefers-color-scheme: dark)";
const FORCED_QUERY = "(forced-colors: active)";
/** The first selector that `<body>` or `<html>` matches decides. */
const HOST_SELECTORS: [selector: string, scheme: Scheme][] = [
  ['[data-jp-theme-light="false"]', "dark"],
  ['[data-jp-theme-light="true"], .vscode-light, .vscode-high-contrast-light', "light"],
  ['.vscode-dark, .vscode-high-contrast, .dark, [theme="dark"], [data-theme="dark"]', "dark"],
  ['.light, [theme="light"], [data-theme="light"]', "light"],
];

export function hostScheme(): Scheme {
  const roots = [document.body, document.documentElement];
  const match = HOST_SELECTORS.find(([selector]) => roots.some((root) => root.matches(selector)));
  // Forced colours paint over the host's theme.
  if (match && !matchMedia(FORCED_QUERY).matches) return match[1];
  return matchMedia(DARK_QUERY).matches ? "dark" : "light";
}

export function watchHostScheme(changed: () => void, signal: AbortSignal): void {
  const observer = new MutationObserver(changed);
  const attributeFilter = ["class", "theme", "data-theme", "data-jp-theme-light"];
  observer.observe(document.body, { attributeFilter });
  observer.observe(document.documentElement, { attributeFilter });
  for (const query of [DARK_QUERY, FORCED_QUERY]) {
    matchMedia(query).addEventListener("change", changed, { signal });
  }
  signal.addEventListener("abort", () => observer.disconnect());
}

export function applyScheme(target: HTMLElement, scheme: Scheme): void {
  if (target.style.colorScheme === scheme) return;
  target.style.colorScheme = scheme;
  for (const [name, colour] of Object.entries(PALETTES[scheme])) {
    target.style.setProperty(`--${name}`, colour);
  }
}
