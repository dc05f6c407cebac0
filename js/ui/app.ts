/** Puts one view of a session into an element. It knows nothing of Jupyter. */

import type { Session } from "../board/session";
import { boardCanvas } from "./canvas";
import { runKey } from "./commands";
import { element } from "./dom";
import { Screen } from "./screen";
import { emptyHint, noticeBar, statusLine } from "./status";
import styles from "./styles.css";
import { applyScheme, watchHostScheme } from "./theme";
import { toolbar } from "./toolbar";

/** Returns the function that takes the view down. */
export function mountApp(parent: HTMLElement, session: Session): () => void {
  const lifetime = new AbortController();
  const screen = new Screen(session);
  const canvas = boardCanvas(screen, lifetime.signal);
  const [bar, hint, notice, status] = [toolbar, emptyHint, noticeBar, statusLine].map((make) =>
    make(screen),
  );
  const board = element("div", { class: "board" }, canvas.element, hint.element, notice.element);
  const app = element("div", { class: "app" }, bar.element, board, status.element);

  // These attributes keep JupyterLab's shortcuts and context menu off the board.
  const host = element("div", {
    class: "sparselife",
    "data-lm-suppress-shortcuts": "true",
    "data-jp-suppress-context-menu": "true",
  });
  host.attachShadow({ mode: "open" }).append(element("style", {}, styles), app);
  app.addEventListener("keydown", (event) => runKey(screen, event));
  for (const type of ["keydown", "keypress", "keyup"]) {
    app.addEventListener(type, (event) => event.stopPropagation());
  }

  let frame = 0;
  const update = () => {
    frame = 0;
    applyScheme(app, screen.scheme);
    app.style.setProperty("--height", `${session.view.height}px`);
    for (const part of [canvas, bar, hint, notice, status]) part.update();
  };
  const schedule = () => {
    frame ||= requestAnimationFrame(update);
  };
  const stopListening = session.changed.listen(schedule);
  screen.changed.listen(schedule);
  watchHostScheme(schedule, lifetime.signal);
  update();
  parent.append(host);

  return () => {
    lifetime.abort();
    stopListening();
    cancelAnimationFrame(frame);
    host.remove();
  };
}
