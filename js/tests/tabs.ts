/** Tabs of one published page, with no DOM, for tests/widget/test_stored_drawings.py to drive. */

import { boardOf, loadEdits, paintEdits } from "../board/board";
import type { Frame } from "../board/frame";
import { Session } from "../board/session";
import type { View } from "../board/view";
import type { Cell } from "../core/cells";
import type { Pattern } from "../core/pattern";
import { ruleText } from "../core/rule-text";
import { localStore } from "../hosts/page/storage";
import { StoredDrawings } from "../hosts/page/stored-drawings";
import { patternOf } from "./support";

const row = (y: number) => boardOf(patternOf([0, 1, 2].map((x) => [x, y])));
const stop = { view: { playing: false } };
const VIEW = {
  editable: true,
  playing: false,
  speed: 10,
  center: [0, 0],
  zoom: 20,
  _tour: { stops: [stop, stop], shown: 0 },
} as unknown as View;

let quota = Infinity;

/** Its items are its own properties, as a browser's are. */
class FakeStorage {
  [key: string]: unknown;

  getItem(key: string) {
    return this[key] ?? null;
  }

  setItem(key: string, text: string) {
    if (Object.values({ ...this, [key]: text }).join("").length > quota) throw new Error("Full");
    this[key] = text;
  }

  removeItem(key: string) {
    delete this[key];
  }
}

class Tab {
  readonly listeners: [type: string, listener: (event: object) => void][] = [];
  readonly timers = new Set<() => void>();
  readonly frames = new Set<(time: number) => void>();
  readonly session: Session;
  readonly drawings: StoredDrawings;

  constructor(readonly storage = new FakeStorage()) {
    this.activate();
    const frame = { writers: {}, revision: 0, generation: 0, board: () => row(0) };
    this.session = new Session(frame as unknown as Frame, VIEW, null);
    this.session.stopBoards = [row(10), row(20)];
    this.session.setShown(this, { width: 640, height: 400 });
    this.drawings = new StoredDrawings(this.session, (listener) => localStore(listener, ""));
  }

  activate() {
    const queue =
      <Task>(tasks: Set<Task>) =>
      (task: Task) =>
        tasks.add(task) && task;
    Object.assign(globalThis, {
      sessionStorage: this.storage,
      addEventListener: (type, listener) => this.listeners.push([type, listener]),
      setTimeout: queue(this.timers),
      clearTimeout: (task) => this.timers.delete(task),
      requestAnimationFrame: queue(this.frames),
      cancelAnimationFrame: (task) => this.frames.delete(task),
    });
  }

  fire(type: string) {
    this.activate();
    for (const [own, listener] of this.listeners) if (own === type) listener({});
  }

  run(tasks: Set<(time: number) => void>) {
    this.activate();
    for (const task of [...tasks]) if (tasks.delete(task)) task(clock);
  }
}

let tabs: Tab[] = [];
let clock = 0;
Date.now = () => (clock += 10);

const plain = ({ cells, rule, generation }: Pattern) => [cells.list(), ruleText(rule), generation];

/** What a new tab finds by `use`. The storage is then put back. */
async function visit<Found>(use: (tab: Tab) => Promise<Found>): Promise<Found> {
  const before = { ...localStorage };
  const tab = new Tab();
  await Promise.resolve();
  const found = await use(tab);
  Object.assign(globalThis, { localStorage: Object.assign(new FakeStorage(), before) });
  return found;
}

async function bringBackEach({ drawings, session }: Tab) {
  return (await drawings.list()).map((drawing) => {
    drawing.bringBack();
    return plain(session.pattern);
  });
}

const ofThePage = {
  begin(room: number | null) {
    const location = { pathname: "/week.html" };
    Object.assign(globalThis, { localStorage: new FakeStorage(), location });
    quota = room ?? Infinity;
    tabs = [new Tab(), new Tab()];
  },
  wait() {
    for (const tab of tabs) tab.run(tab.timers);
    for (const tab of tabs) tab.fire("storage");
  },
  write: (key: string, text: string) => localStorage.setItem(key, text),
  storage: () => ({ ...localStorage }),
  kept: () => visit(bringBackEach),
};

const ofATab = {
  paint: ({ session }: Tab, cells: Cell[], alive: boolean) =>
    session.edit(paintEdits(cells, alive)),
  stroke({ session }: Tab, cells: Cell[], alive: boolean) {
    const end = session.group();
    for (const cell of cells) session.edit(paintEdits([cell], alive));
    end();
  },
  edit: ({ session }: Tab, edit) => session.edit([edit]),
  open: ({ session }: Tab, cells: Cell[]) => session.edit(loadEdits(patternOf(cells))),
  call: ({ session }: Tab, name: string, ...rest) => session[name](...rest),
  animate(tab: Tab) {
    clock += 100;
    tab.run(tab.frames);
  },
  hide: (tab: Tab) => tab.fire("visibilitychange"),
  reload(tab: Tab) {
    tab.fire("pagehide");
    tabs[tabs.indexOf(tab)] = new Tab(tab.storage);
  },
  async choose({ drawings }: Tab, index: number) {
    const all = await drawings.list();
    all[index % all.length]?.bringBack();
    return all.length > 0;
  },
  restore({ drawings: { offer } }: Tab) {
    offer?.restore();
    return offer !== null;
  },
  listed: bringBackEach,
  risk: ({ drawings }: Tab) => drawings.risk,
  state: ({ session }: Tab) => ({
    shown: plain(session.pattern),
    start: plain(session.board.start),
    playing: session.view.playing,
    ...session.past,
  }),
};

export default function act(name: string, ...rest) {
  if (name in ofThePage) return ofThePage[name](...rest);
  const tab = tabs[rest[0]];
  tab.activate();
  return ofATab[name](tab, ...rest.slice(1));
}
