/** The replica, the sender and the player together, on a fake clock and a scripted Python. */

import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { applyEdit, type Board, boardOf, type Edit, loadEdits, paintEdits } from "../board/board";
import type { Frame } from "../board/frame";
import { LIMITS } from "../board/limits";
import type { Outbox } from "../board/sender";
import { Session } from "../board/session";
import type { View } from "../board/view";
import type { Cell } from "../core/cells";
import { patternOf } from "./support";

const BLINKER = boardOf(
  patternOf([
    [-1, 0],
    [0, 0],
    [1, 0],
  ]),
);
const VIEW = {
  editable: true,
  playing: false,
  speed: 60,
  center: [0, 0],
  zoom: 20,
} as unknown as View;
const SIZE = { width: 640, height: 400 };
const NO_WRITES = { applied: 0, attempt: 0, changed: 0, replaced: 0 };
const paint = (x: number, y: number): Edit[] => paintEdits([[x, y]], true);
const pass = (seconds: number) => vi.advanceTimersByTime(1000 * seconds);

/** A kernel that answers after `delay` seconds, or never. */
class Python {
  readonly received: Outbox[] = [];
  readonly session: Session;
  delay: number | null = null;
  /** The most generations that it goes on for one message. */
  slice = Infinity;
  gone = false;
  #revision = 0;
  #writers: Record<string, typeof NO_WRITES> = { python: NO_WRITES };

  constructor(public board: Board = BLINKER) {
    this.session = new Session(this.#frame(), VIEW, {
      sendView: () => {},
      sendPrediction: () => {},
      sendSize: () => {},
      isGone: () => this.gone,
      sendEdits: (outbox) => {
        this.received.push(outbox);
        if (this.delay !== null) setTimeout(() => this.answer(outbox), 1000 * this.delay);
      },
    });
    this.session.setShown(this, SIZE);
  }

  answer({ page, attempt, edits }: Outbox): void {
    const writer = { ...(this.#writers[page] ?? NO_WRITES), attempt };
    for (const edit of edits.filter(({ number }) => number > writer.applied)) {
      if (edit.kind === "seek" && edit.to < this.board.pattern.generation) this.board = BLINKER;
      const most = this.board.pattern.generation + this.slice;
      const to = edit.kind === "step" ? this.board.pattern.generation + 1 : edit.to;
      const partly = to > most;
      const plain = to === undefined ? edit : { kind: "advance", to: Math.min(to, most) };
      this.board = applyEdit(this.board, plain);
      writer.changed = ++this.#revision;
      if (partly) break;
      writer.applied = edit.number;
    }
    this.#writers[page] = writer;
    this.session.receiveFrame(this.#frame());
  }

  change(edits: Edit[], replaces = false): void {
    this.board = edits.reduce(applyEdit, this.board);
    const changed = ++this.#revision;
    const replaced = replaces ? changed : this.#writers.python.replaced;
    this.#writers.python = { ...NO_WRITES, changed, replaced };
    this.session.receiveFrame(this.#frame());
  }

  #frame(): Frame {
    const { board } = this;
    const ledger = { revision: this.#revision, writers: this.#writers, notice: "", notices: 0 };
    const { generation } = board.pattern;
    const past = { first: 0, last: generation, undo: 0, redo: 0 };
    return { ...ledger, past, generation, board: () => board };
  }
}

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal("requestAnimationFrame", (run: (time: number) => void) =>
    setTimeout(() => run(performance.now()), 16),
  );
  vi.stubGlobal("cancelAnimationFrame", clearTimeout);
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

describe("edits", () => {
  test("show at once, and are sent again until they are acknowledged", () => {
    const python = new Python();
    const { session, received } = python;
    session.edit(paint(5, 5));
    expect([session.pattern.cells.has(5, 5), received.length]).toEqual([true, 1]);
    pass(3.5);
    expect(received.map(({ attempt }) => attempt)).toEqual([1, 2, 3, 4]);
    expect(session.stalled).toBe(true);
    python.answer(received[3]);
    expect([session.stalled, vi.getTimerCount()]).toEqual([false, 0]);
  });

  test("are throttled, and the last is not left behind", () => {
    const python = new Python();
    python.delay = 0.001;
    for (let x = 0; x < 500; x++) {
      python.session.edit(paint(x, 9));
      pass(0.002);
    }
    pass(0.1);
    expect(python.received.length).toBeLessThan(30);
    expect(python.board.pattern.cells.population).toBe(503);
  });

  test("are replayed on top of Python's change", () => {
    const python = new Python();
    python.session.edit(paint(5, 5));
    python.change([{ kind: "clear" }, ...paint(7, 7)], true);
    expect(python.session.pattern.cells.list()).toEqual([
      [7, 7],
      [5, 5],
    ]);
  });

  const far = Array.from(
    { length: 30_000 },
    (_, n): Cell => [-1e15 - (n % 200), -1e15 - Math.floor(n / 200)],
  );

  test("go in pieces that each fit in a message", () => {
    const python = new Python();
    python.delay = 0.01;
    python.session.edit(paintEdits(far, true));
    pass(1);
    expect(python.board.pattern.cells.population).toBe(30_003);
    const sizes = python.received.map((outbox) => JSON.stringify(outbox).length);
    expect(Math.max(...sizes)).toBeLessThanOrEqual(LIMITS.messageBytes);
  });

  test("are refused whole, and visibly, past the backlog", () => {
    const { session } = new Python();
    const many = paintEdits(far, true);
    const fits = Math.floor(LIMITS.backlogBytes / JSON.stringify(many).length);
    for (let n = 0; n < fits; n++) expect(session.edit(many)).toBe(true);
    expect(session.edit([{ kind: "clear" }, ...many])).toBe(false);
    expect(session.pattern.cells.population).toBe(30_003);
    expect(session.notice).toContain("too many edits are waiting");
  });
});

describe("play", () => {
  test.each([0, 0.15, 0.6, 1.2, null])("keeps its pace with a round trip of %s s", (delay) => {
    const python = new Python();
    python.delay = delay;
    python.session.setView({ playing: true });
    pass(10);
    expect(python.session.pattern.generation).toBeGreaterThan(delay && delay > 1 ? 450 : 595);
    expect(python.session.pattern.generation).toBeLessThanOrEqual(601);
    expect(python.session.stalled).toBe(delay === null);
    expect(python.received.at(-1)?.edits.length).toBe(1);
  });

  test.each([0.05, 1.2])(
    "stays within two seconds of a kernel that takes %d s a slice",
    (delay) => {
      const python = new Python();
      Object.assign(python, { delay, slice: 1 });
      python.session.setView({ playing: true });
      pass(20);
      const lead = python.session.pattern.generation - python.board.pattern.generation;
      expect(lead).toBeGreaterThan(100);
      expect(lead).toBeLessThanOrEqual(120);
    },
  );

  test("out of sight keeps its pace, and sends few messages", () => {
    const python = new Python();
    python.delay = 0.01;
    python.session.setInSight(python, false);
    python.session.setView({ playing: true });
    pass(10);
    expect(python.board.pattern.generation).toBeGreaterThan(540);
    expect(python.received.length).toBeLessThan(15);
  });

  test("sends its last generation as it pauses", () => {
    const { session, received } = new Python();
    session.setView({ playing: true });
    pass(0.5);
    session.setView({ playing: false });
    expect(received.at(-1)?.edits).toMatchObject([{ to: session.pattern.generation }]);
  });

  test("drops its advances when Python resets", () => {
    const python = new Python();
    python.session.setView({ playing: true });
    pass(0.5);
    python.change([{ kind: "reset" }], true);
    expect(python.session.pattern.generation).toBe(0);
  });

  test("does not add its clock to another tab's", () => {
    const python = new Python();
    python.delay = 0.01;
    python.session.setView({ playing: true, speed: 10 });
    for (let to = 1; to <= 100; to++) {
      pass(0.03);
      python.change([{ kind: "advance", to }]);
      pass(0.07);
    }
    expect(python.session.pattern.generation).toBeLessThanOrEqual(101);
  });

  test("runs once for two views, and not at all for none", () => {
    const python = new Python();
    const { session } = python;
    const second = {};
    python.delay = 0.01;
    session.setShown(second, SIZE);
    session.setView({ playing: true, speed: 10 });
    pass(1.05);
    session.setShown(python, null);
    pass(1);
    session.setShown(second, null);
    pass(1);
    expect([session.pattern.generation, vi.getTimerCount()]).toEqual([21, 0]);
  });

  test("pauses at the last generation", () => {
    const generation = Number.MAX_SAFE_INTEGER;
    const { session } = new Python(boardOf({ ...BLINKER.pattern, generation: generation - 2 }));
    session.setView({ playing: true });
    pass(1);
    expect([session.view.playing, session.pattern.generation]).toEqual([false, generation]);
  });

  test("pauses, and says why, when the cells are too scattered", () => {
    const dust = Array.from({ length: LIMITS.playTiles + 1 }, (_, n): Cell => [64 * n, 0]);
    const { session } = new Python(boardOf(patternOf(dust)));
    session.setView({ playing: true });
    pass(0.1);
    expect([session.view.playing, session.pattern.generation]).toEqual([false, 0]);
    expect(session.notice).toContain("30,000 squares");
  });
});

test("a kernel that dies in silence is noticed, and the board goes on alone", () => {
  const python = new Python();
  const { session, received } = python;
  session.edit(paint(5, 5));
  pass(30);
  expect(session.orphaned).toBe(false);
  python.gone = true;
  pass(6);
  expect([session.orphaned, session.stalled, vi.getTimerCount()]).toEqual([true, false, 0]);
  received.length = 0;
  session.step();
  expect([session.pattern.generation, received]).toEqual([1, []]);
});

describe("history with no kernel", () => {
  const alone = () => {
    const { session } = new Python();
    session.loseKernel();
    return session;
  };
  const play = (session: Session, seconds: number) => {
    session.setView({ playing: true });
    pass(seconds);
    session.pause();
    return session.pattern.generation;
  };

  test("takes each run of play as one step", () => {
    const session = alone();
    const first = play(session, 1);
    const second = play(session, 1);
    session.undo();
    expect(session.pattern.generation).toBe(first);
    session.undo();
    expect([session.pattern.generation, session.canUndo]).toEqual([0, false]);
    session.redo();
    session.redo();
    expect([session.pattern.generation, session.canRedo]).toEqual([second, false]);
  });

  test("takes a stroke during play as one step", () => {
    const session = alone();
    session.setView({ playing: true });
    pass(1);
    const end = session.group();
    for (let x = 0; x < 5; x++) {
      session.edit(paint(x, 50));
      pass(0.1);
    }
    end();
    pass(1);
    expect(session.past.undo).toBe(3);
  });

  test("counts an edit that changes nothing as no edit", () => {
    const session = alone();
    session.goTo(10);
    session.goTo(4);
    const { past } = session;
    session.edit(paint(0, 0));
    session.edit([{ kind: "rule", text: "23/3" }]);
    expect([session.past, session.board.start.generation]).toEqual([past, 0]);
  });

  test("keeps Redo while the reader only looks, and leads back to the start", () => {
    const session = alone();
    session.goTo(10);
    session.edit(paint(5, 5));
    session.undo();
    session.back();
    session.redo();
    expect([session.pattern.generation, session.pattern.cells.has(5, 5)]).toEqual([10, true]);
    expect(session.original).toBe(BLINKER.pattern);
    session.toStart();
    expect(session.pattern).toBe(BLINKER.pattern);
  });

  test("takes the rectangle, and the view of a load, back and forth with the cells", () => {
    const session = alone();
    const [before, after] = [
      { selection: [0, 0, 1, 1], center: [1, 2], zoom: 3 },
      { selection: null, center: [50, 50], zoom: 30 },
    ] as const;
    session.setView(before);
    session.edit(loadEdits(patternOf([[50, 50]])));
    session.setView(after);
    session.undo();
    expect(session.view).toMatchObject(before);
    session.redo();
    expect(session.view).toMatchObject(after);
  });

  test("can undo what a kernel that died never heard of", () => {
    const python = new Python();
    python.session.edit([{ kind: "clear" }]);
    python.session.undo();
    python.gone = true;
    pass(8);
    python.session.undo();
    expect(python.session.pattern.cells.population).toBe(3);
  });

  test("a long way back is computed out of sight, a slice at a time, and can be called off", () => {
    // Time passes only when the clock is read, as if each generation took a millisecond.
    let now = 0;
    vi.spyOn(performance, "now").mockImplementation(() => ++now);
    // On a bounded grid, which HashLife does not take.
    const bounded = applyEdit(BLINKER, { kind: "rule", text: "B3/S23:P20,20" });
    const { session } = new Python(applyEdit(bounded, { kind: "advance", to: 900 }));
    session.loseKernel();
    const shown = new Set<number>();
    session.changed.listen(() => shown.add(session.pattern.generation));
    session.back();
    expect(session.replayed).toBeLessThan(100);
    session.pause();
    pass(1);
    for (let n = 0; n < 3; n++) session.back();
    pass(3);
    expect([...shown]).toEqual([900, 897]);
    expect([session.running, session.pattern.cells.has(0, 1)]).toEqual([false, true]);
    session.undo();
    expect(session.pattern.generation).toBe(900);
    vi.restoreAllMocks();
  });

  test("keeps to its budget, and to its drawings, however many steps are taken", () => {
    const blinkers = Array.from(
      { length: 3 * 400 },
      (_, n): Cell => [8 + 32 * Math.floor(n / 3) + (n % 3), 8],
    );
    const session = alone();
    session.edit([{ kind: "clear" }, ...paintEdits(blinkers, true)]);
    for (let n = 0; n < 600; n++) session.step();
    // A step holds 400 tiles, or 200 kB, and steps have three quarters of the budget at most.
    expect(session.past.undo).toBeLessThan((0.75 * LIMITS.pageHistoryBytes) / 200_000);
    session.goTo(77);
    pass(1);
    expect(session.pattern.cells.has(9, 9)).toBe(true);
    while (session.canUndo) session.undo();
    expect(session.pattern.cells.list()).toEqual(BLINKER.pattern.cells.list());
  });
});

describe("an advance that is left to Python", () => {
  /** Python goes ten generations for each message, and so never arrives. */
  const slowPython = () => Object.assign(new Python(), { delay: 0.05, slice: 10 });
  const gain = ({ session }: Python) => {
    pass(1);
    const before = session.pattern.generation;
    pass(1);
    return session.pattern.generation - before;
  };

  test("ends with Step, which goes on from where Python has got to", () => {
    const python = slowPython();
    const { session } = python;
    session.goTo(50_000);
    pass(0.3);
    session.step();
    expect(session.running).toBe(false);
    expect(gain(python)).toBe(0);
    expect(session.pattern.generation % 10).toBe(1);
  });

  test("ends with Pause on the way back too", () => {
    const python = slowPython();
    python.change([{ kind: "advance", to: 2000 }]);
    python.session.goTo(1999);
    python.session.pause();
    expect(gain(python)).toBe(0);
  });

  test("does not outlast a lower speed", () => {
    const python = slowPython();
    python.session.setView({ playing: true, speed: 2 ** 30 });
    pass(1);
    python.session.setView({ speed: 2 });
    expect(gain(python)).toBe(2);
  });

  test("does not outlast the last view", () => {
    const python = slowPython();
    python.session.setView({ playing: true, speed: 2 ** 30 });
    pass(1);
    python.session.setShown(python, null);
    expect(gain(python)).toBe(0);
  });

  test.each([30, 300])("to generation %d is finished by the page if the kernel dies", (to) => {
    const python = new Python();
    python.change([{ kind: "advance", to: 100 }]);
    python.session.goTo(to);
    python.gone = true;
    pass(8);
    expect([python.session.pattern.generation, python.session.running]).toEqual([to, false]);
  });
});
