/** Rows under the toolbar, each shown for as long as the reader's work needs attention. */

import { ruleText } from "../../core/rule-text";
import { button, changeDetector } from "../dom/controls";
import { element, type Part } from "../dom/elements";
import { download, saveCopy } from "../files/export";
import { isProjected } from "../state/projection";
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
  const listAction = { "Show all drawings": () => screen.set({ drawingsRequested: true }) };
  if (session.orphaned) {
    const advice = session.isKept
      ? "Run the cell again to go on from the saved file."
      : "Running the cell again starts a new board, so first download any drawing that you want.";
    const hasEarlier = screen.editable && session.history?.drawings.earlier.length;
    warn(`Python is no longer connected. ${advice}`, {
      ...(hasEarlier && listAction),
      ...downloadAction,
    });
  }
  if (session.stepper?.failure) warn(session.stepper.failure, {});
  if (session.saveError) warn(session.saveError, downloadAction);
  if (page?.stepper) {
    const text = `The author ran this board with ${page.stepper}, which needs Python. Here it plays by the rule ${ruleText(session.pattern.rule)}.`;
    banners.push({ text, role: "status", actions: {} });
  }
  const { risk, offer } = page?.drawings ?? {};
  if (risk === "refused") {
    const text = "This browser cannot store your changes here. They will be lost when you leave.";
    warn(text, { "Save the page": () => saveCopy(screen) });
  } else if (risk === "evicted") {
    const text =
      "Your drawings are too large for this browser to store them all. The largest will be lost when you leave, so bring back and download any that you need.";
    warn(text, listAction);
  }
  if (offer && !isProjected(screen)) {
    const date = new Date(offer.time).toLocaleString("en", {
      dateStyle: "medium",
      timeStyle: "short",
    });
    const actions = {
      "Restore my changes": offer.restore,
      ...(offer.hasOthers && listAction),
      "Hide this": offer.dismiss,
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
