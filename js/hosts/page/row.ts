/** The boards of a published page: its only one, or those of its row. */

import { mountApp } from "../../ui/app";
import { boardIds } from "./board-ids";
import { mountPage, openPage } from "./published";
import type { Saved } from "./saved";
import { localStore, type OpenStore } from "./storage";

export type PageBoard = Awaited<ReturnType<typeof openPage>> & {
  /** The document that it was opened from. */
  source: Document;
  parent: HTMLElement;
};

/** The store of the board at `index`. `ids` tell the row's boards apart. */
export type StoreOf = (index: number, ids: string[]) => OpenStore;

const FIGURES = ".sparselife-row-figure";

export const rowIn = (root: ParentNode) => root.querySelector<HTMLElement>(".sparselife-row");

/** `row` is the one in `source`, or a copy. `linked` has the boards that a link replaces, by index. */
export async function openRow(
  source: Document,
  row: HTMLElement,
  name: string,
  storeOf: StoreOf,
  linked: Record<number, Saved | undefined> = {},
): Promise<PageBoard[]> {
  const figures = [...row.querySelectorAll<HTMLElement>(FIGURES)];
  const ids = boardIds(figures);
  const boards = await Promise.all(
    figures.map(async (figure, index) => {
      const own = documentOf(`<body>${figure.querySelector("template")?.innerHTML}`);
      const opened = await openPage(own, name, storeOf(index, ids), linked[index]);
      return {
        ...opened,
        source: own,
        parent: figure.querySelector<HTMLElement>(".sparselife-row-board") ?? figure,
      };
    }),
  );
  const writers = boards.map(({ page }) => page.html.bind(page));
  const html = () => writeCopy(source, writers);
  for (const { page } of boards) Object.assign(page, { html });
  return boards;
}

/** Puts a page's board or row into another document's element. Returns the function that removes it. */
export async function mountModule(parent: HTMLElement, source: Document, name: string) {
  const own = rowIn(source);
  if (!own) return mountPage(parent, source, name);
  const row = parent.appendChild(document.importNode(own, true));
  const boards = await openRow(
    source,
    row,
    name,
    (n) => (to) => localStore(to, `${name} ${n + 1}`),
  );
  const unmounts = boards.map(({ session, page, fit, parent }) => {
    if (fit) session.receiveFitRequest(1);
    return mountApp(parent, session, { page });
  });
  return () => {
    for (const unmount of unmounts) unmount();
    row.remove();
  };
}

const documentOf = (html: string) => new DOMParser().parseFromString(html, "text/html");

const bodyOf = (html: string) => documentOf(html).body.innerHTML.trim();

/** The page with each board as it now stands. */
function writeCopy(source: Document, writers: (() => string)[]): string {
  const root = source.documentElement.cloneNode(true) as HTMLElement;
  // Takes out what was added as the page ran.
  for (const added of root.querySelectorAll(".sparselife, .sparselife-row-toolbar, #unpacked"))
    added.remove();
  for (const name of ["data-theme", "data-active", "data-fill", "data-sparselife-slide"])
    for (const marked of [root, ...root.querySelectorAll(`[${name}]`)])
      marked.removeAttribute(name);
  root.querySelector("body")?.removeAttribute("style");
  root.querySelectorAll<HTMLTemplateElement>(`${FIGURES} template`).forEach((template, index) => {
    template.innerHTML = bodyOf(writers[index]());
  });
  return `<!doctype html>\n${root.outerHTML}\n`;
}
