/** The module that `life.save("board.mjs")` writes, for MyST's {anywidget} directive. */

import { textOf, unpack } from "./packed";

/** Python defines these before this code: the board's HTML page, and the file's name. */
declare const PAGE: string;
declare const NAME: string;

export default {
  async render({ el }: { el: HTMLElement }) {
    const page = new DOMParser().parseFromString(PAGE, "text/html");
    const code = await unpack(textOf(page, "code")).text();
    const url = URL.createObjectURL(new Blob([code], { type: "text/javascript" }));
    const { mountModule }: typeof import("../main") = await import(url);
    URL.revokeObjectURL(url);
    return mountModule(el, page, NAME);
  },
};
