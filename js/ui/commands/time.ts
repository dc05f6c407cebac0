/** The commands that move through the generations. */

import { shows } from "../../board/view";
import { checkAnswer } from "../goal/commands";
import { isProjected } from "../state/projection";
import type { Screen } from "../state/screen";
import type { Command } from "./command";
import { movesInTime } from "./offered";

export function timeCommands(screen: Screen) {
  const { session, goTo } = screen;
  const {
    view,
    past: { first },
  } = session;
  const playing = session.running;
  return {
    play: {
      label: playing ? "Pause" : "Play",
      icon: playing ? "pause" : "play",
      keys: [" "],
      control: "play",
      run: () => (playing ? session.pause() : session.setView({ playing: true })),
    },
    step: {
      label: "Step",
      icon: "step",
      keys: ["n"],
      control: "step",
      tip: "Step one generation",
      run: () => session.step(),
    },
    back: {
      label: "Back",
      icon: "back",
      // In a talk, B is the clicker's blank-screen key.
      keys: isProjected(screen) ? [","] : ["b", ","],
      control: "back",
      tip: "Go back one generation",
      disabled: !session.canGoBack,
      run: () => session.back(),
    },
    goTo: {
      label: "Go to generation",
      icon: "goTo",
      keys: ["g"],
      control: "status",
      hidden: !movesInTime(view, 1) && !movesInTime(view, -1),
      run: () => goTo.emit(),
    },
    reset: {
      label: "Reset",
      icon: "reset",
      keys: ["r"],
      control: "reset",
      tip: "Reset to the pattern as last set or edited",
      run: () => {
        if (!session.edit([{ kind: "reset" }]) || session.board.start.generation <= first) return;
        const inMenu = shows(view, "menu") ? " or choose Rewind in the ⋯ menu" : "";
        const rewind = shows(view, "back") ? ` For generation ${first}, press 0${inMenu}.` : "";
        screen.showToast(`Reset goes to your last edit.${rewind}`);
      },
    },
    rewind: {
      label: `Rewind to ${first}`,
      icon: "rewind",
      keys: ["0", "home"],
      control: "back",
      tip: `Rewind to generation ${first}, before any play or later edit`,
      disabled: !session.canGoBack,
      run: () => session.toStart(),
    },
    check: {
      label: "Check",
      icon: "check",
      keys: ["a"],
      keysStay: true,
      tip: "Check your answer, if the board has a goal",
      hidden: !session.puzzle,
      run: () => checkAnswer(session),
    },
  } satisfies Record<string, Command>;
}
