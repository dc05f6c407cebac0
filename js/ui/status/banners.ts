/** Rows under the toolbar, each shown for as long as the reader's work needs attention. */

import { button, changeDetector } from "../dom/controls";
import { element, type Part } from "../dom/elements";
import { download, saveCopy } from "../files/export";
import type { Screen } from "../state/screen";

interface Banner {
  text: string;
  role: "alert" | "status";
  actions: Record<string, () => void>;
}

function currentBanners(screen: Screen): Banner[] {
  const { session, page } = screen;
  const banners: Banner[] = [];
  const warn = (text: string, actions: Banner["actions"]) =>
    banners.push({ text, role: "alert", actions });
  const downloadAction = { "Download the drawing": () => download(screen, session.board.start) };
  if (session.orphaned) {
    const text = "Python is no longer connected. Run the cell again, or download the drawing.";
    warn(text, downloadAction);
  }
  if (session.stepper?.failure) warn(session.stepper.failure, {});
  if (session.saveError) warn(session.saveError, downloadAction);
  if (page?.autosave.atRisk) {
    const text = "This browser cannot store your changes here. They will be lost when you leave.";
    warn(text, { "Save the page": () => saveCopy(screen) });
  }
  if (page?.autosave.offer) {
    const { autosave } = page;
    const { time, hasOriginal } = page.autosave.offer;
    const date = new Date(time).toLocaleString("en", { dateStyle: "medium", timeStyle: "short" });
    const actions = {
      "Restore my changes": () => autosave.restore("edited"),
      ...(hasOriginal && { "Restore as first drawn": () => autosave.restore("original") }),
      Discard: () => autosave.discard(),
    };
    banners.push({ text: `You changed this board on ${date}.`, role: "status", actions });
  }
  return banners;
}

export function banners(screen: Screen): Part {
  const root = element("div", { class: "banners" });
  const changed = changeDetector();
  const update = () => {
    // A new row moves the canvas, which would bend a stroke.
    if (screen.pointerDown) return;
    const current = currentBanners(screen);
    if (!changed(current.map(({ text, actions }) => text + Object.keys(actions)).join())) return;
    const rows = current.map(({ text, role, actions }) => {
      const buttons = Object.entries(actions).map(([label, run], index) =>
        button({ class: index === 0 ? "primary" : "outlined" }, run, label),
      );
      return element("div", { class: "banner" }, element("p", { role }, text), ...buttons);
    });
    root.replaceChildren(...rows);
  };
  return { element: root, update };
}
