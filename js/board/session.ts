/** One board as all of its views see it. The interface talks to this, and a host wires it up. */

import type { Bounds, Cell } from "../core/cells";
import { isHeld } from "../core/hashlife/tree-pattern";
import { type Pattern, populationOf } from "../core/pattern";
import type { Board, Edit } from "./board";
import { Checker } from "./checker";
import type { Frame, StepperStatus } from "./frame";
import type { Action, History, Past } from "./history";
import { type Kernel, KernelLine, NO_KERNEL } from "./kernel";
import { LIMITS } from "./limits";
import type { Lookback } from "./lookback";
import { Navigator, type Submission } from "./navigator";
import { Puzzle } from "./puzzle";
import type { Question, Reply } from "./questions";
import { Replica } from "./replica";
import { OutboxSender } from "./sender";
import { Signal } from "./signal";
import { TreeView } from "./tree-view";
import { sentence } from "./verdict";
import type { View } from "./view";
import { type Size, Viewers } from "./viewers";

export class Session {
  readonly changed = new Signal();
  readonly viewers = new Viewers();
  readonly checker: Checker = new Checker(this, (edit, action) =>
    this.#submit([edit], { urgent: edit.kind === "reset", action }),
  );
  view: View;
  /** The number of Python's request to fit, until a view that has a size answers it; else 0. */
  fitRequest = 0;
  /** What a link or a copy had in view, until a view that has a size has made room for it. */
  region: Bounds | null = null;
  notice = "";
  /** Whether there was a kernel, and it is gone. */
  orphaned = false;
  /** A published page has no Python to ask, so it holds the board of each stop of its tour. */
  stopBoards: readonly Board[] = [];
  /** It changes whenever Python's list of drawings does. */
  kernelDrawings: Frame["drawings"];
  /** Set while the board shares its time with others, in a linked row. */
  link: { isRunning(): boolean; viewSet(changes: Partial<View>): void } | null = null;

  #saveError: Frame["saveError"];
  #group: Action | null = null;
  #lastAction: Action = {};
  #notices: number;
  #replacedByCode: number;
  readonly #replica: Replica;
  readonly #sender: OutboxSender;
  readonly #navigator: Navigator;
  readonly #treeView = new TreeView();
  readonly #line: KernelLine;

  constructor(frame: Frame, view: View, kernel: Kernel | null) {
    this.view = view;
    this.#line = new KernelLine(kernel, () => this.loseKernel());
    this.#notices = frame.notices;
    this.#replacedByCode = frame.writers.python?.replaced ?? 0;
    this.#saveError = frame.saveError;
    this.#replica = new Replica(frame);
    this.#sender = new OutboxSender(this.#replica, (outbox) => {
      this.#line.kernel?.sendEdits(outbox);
      if (this.stalled) this.#line.checkAlive();
      this.changed.emit();
    });
    this.#navigator = new Navigator(this.#replica, this.#sender, {
      view: () => this.view,
      submit: (edits, how) => this.#submit(edits, how),
      tell: (notice) => this.tell(notice),
      pause: () => this.pause(),
      changed: () => this.changed.emit(),
    });
    if (!kernel) this.#replica.disconnect();
  }

  get board(): Board {
    const { board } = this.#replica;
    if (!board.pattern.remote?.tree) return board;
    return this.#treeView.of(board, this.view, this.viewers.size);
  }

  get pattern(): Pattern {
    return this.board.pattern;
  }

  get puzzle(): Puzzle | null {
    return Puzzle.of(this.view._puzzle);
  }

  /** Null while it is Python's. */
  get history(): History | null {
    return this.#replica.history;
  }

  /** The pattern as drawn: the first on the timeline. Null if only Python holds it. */
  get original(): Pattern | null {
    const { start } = this.board;
    const isFirst = start.generation === this.past.first;
    const original = isFirst ? start : this.history?.now.firstBoard.pattern;
    return original && isHeld(original) ? original : null;
  }

  /** Why the last save to the board's `keep` file failed, or "". */
  get saveError(): string {
    return this.#saveError ?? "";
  }

  /** Whether the board has a `keep` file that holds its latest edit. */
  get isKept(): boolean {
    return this.#saveError === "";
  }

  get stepper(): StepperStatus | null {
    return this.#replica.stepper;
  }

  get canStartOver(): boolean {
    return this.hasKernel && this.view.editable && typeof this.#saveError === "string";
  }

  get hasKernel(): boolean {
    return this.#line.kernel !== null;
  }

  /** Whether edits have been waiting a while for Python. */
  get stalled(): boolean {
    return this.#replica.waiting && !this.#sender.answering;
  }

  /** The generation that "go to" is on its way to. */
  get destination(): number | null {
    return this.#navigator.destination;
  }

  /** How far the way back to `destination` has been computed again; null if there is no need. */
  get replayed(): number | null {
    return this.#navigator.replayed;
  }

  /** The generations a second that play reaches, if they are fewer than its speed. */
  get reachedSpeed(): number | null {
    return this.#navigator.reachedSpeed;
  }

  /** Whether generations are going by, in play, in "go to" or in Check. */
  get running(): boolean {
    const isOwnRun = this.view.playing || this.destination !== null || this.checker.isPlaying;
    return isOwnRun || !!this.link?.isRunning();
  }

  /** Whether the board is on its way to a generation that it does not show yet. */
  get arriving(): boolean {
    return this.destination !== null || (!this.view.playing && this.#replica.asked !== undefined);
  }

  get past(): Past {
    return this.#replica.past;
  }

  get lookback(): Lookback {
    return this.#replica.lookback;
  }

  get canGoBack(): boolean {
    return this.pattern.generation > this.past.first || this.arriving;
  }

  get canUndo(): boolean {
    return this.view.editable && this.past.undo > 0;
  }

  get canRedo(): boolean {
    return this.view.editable && this.past.redo > 0;
  }

  /** Makes all of the edits as one step to undo, or none, with a notice that says why. */
  edit(wanted: readonly Edit[]): boolean {
    const edits = this.#allowed(wanted);
    if (typeof edits === "string") {
      this.tell(edits);
      return false;
    }
    this.checker.stop();
    this.#navigator.stop();
    this.#navigator.beginRun();
    const { selection, center, zoom } = this.view;
    const replaces = ["load", "file", "startOver", "drawing"].includes(edits[0]?.kind);
    const view = replaces ? { selection, center, zoom } : { selection };
    // Python applies a file with its last piece.
    const carrier = edits[0]?.kind === "file" ? edits.length - 1 : 0;
    const withView = edits.map((edit, index) => (index === carrier ? { ...edit, view } : edit));
    return this.#submit(withView, { urgent: true });
  }

  /** Tells Python's `on_click`. If the click `drew`, what the callbacks do is undone with that. */
  click(cell: Cell, drew: boolean): void {
    this.#submit([{ kind: "click", cell }], { urgent: true, action: drew ? this.#lastAction : {} });
  }

  /** Goes back to the cells that a board with a `keep` file was made with. */
  startOver(): void {
    if (this.canStartOver) this.replaceInPython({ kind: "startOver" });
  }

  /** Makes an edit with which Python replaces the board, and asks for a fit. */
  replaceInPython(edit: Edit): void {
    if (this.edit([edit])) this.setView({ playing: false, selection: null });
  }

  /** With no kernel, shows one of the author's boards. That can be undone, and is no drawing. */
  show(board: Board): void {
    const { center, zoom } = this.view;
    this.#navigator.stop();
    this.#navigator.beginRun();
    this.history?.restartAt(board, { center, zoom }, this.#group ?? {});
  }

  /** Until the returned function is called, all that happens is one step to undo. */
  group(): () => void {
    const group = {};
    this.#group = group;
    return () => {
      if (this.#group === group) this.#group = null;
    };
  }

  undo(): void {
    if (this.canUndo) this.#reverse("undo");
  }

  redo(): void {
    if (this.canRedo) this.#reverse("redo");
  }

  /** Python's answer. Unless the board is running, Python has taken every edit before it is asked. */
  ask<Answer>(question: Question): Promise<Answer> {
    const answer = this.#line.questions.ask(question) as Promise<Answer>;
    this.#sendQuestions();
    return answer;
  }

  step(): void {
    this.setView({ playing: false });
    this.#navigator.step();
  }

  back(): void {
    this.setView({ playing: false });
    this.#navigator.back();
  }

  /** Goes to `generation`, on the timeline or past its end. Pause stops it on the way. */
  goTo(generation: number): void {
    this.setView({ playing: false });
    this.#navigator.goTo(generation);
  }

  toStart(): void {
    this.goTo(this.past.first);
  }

  /** Goes to a generation on the timeline, as one of many in quick succession. */
  scrub(generation: number): void {
    this.setView({ playing: false });
    this.#navigator.goTo(generation, { cancellable: false, action: this.#group ?? {} });
  }

  /** Goes to the generation that a linked board has reached. One `action` is one step to undo. */
  keepUp(generation: number, action: Action): void {
    this.#navigator.goTo(generation, { cancellable: false, action });
  }

  /** The tour's stop on show, or the one that Python has been asked for. */
  get stopAskedFor(): number {
    const { asked } = this.#replica;
    return asked?.kind === "stop" ? asked.index : (this.view._tour?.shown ?? 0);
  }

  goToStop(index: number): void {
    const { _tour: tour } = this.view;
    this.checker.keepDraft();
    this.#navigator.stop();
    this.#navigator.beginRun();
    if (this.hasKernel) this.#submit([{ kind: "stop", index }], { urgent: true });
    else if (!tour || !this.stopBoards[index]) this.tell(NO_KERNEL);
    else {
      this.show(this.stopBoards[index]);
      if (tour.stops[index].view._puzzle) this.history?.markGoal();
      this.setView({ ...tour.stops[index].view, _tour: { ...tour, shown: index, fitRequest: 1 } });
      this.receiveFitRequest(1);
    }
  }

  /** Stops play, "go to" or the play of Check. */
  pause(): void {
    this.checker.stop();
    this.#navigator.stop();
    this.setView({ playing: false });
  }

  setView(changes: Partial<View>, fitted?: number): void {
    if (changes.center || changes.zoom) [this.fitRequest, this.region] = [0, null];
    if (changes.playing) this.notice = "";
    this.receiveView(changes);
    this.#line.kernel?.sendView(changes, fitted);
    if (changes.zoom) this.#sendSize();
    this.link?.viewSet(changes);
  }

  /** Tells Python what is marked in Predict. */
  setPrediction(cells: readonly Cell[]): void {
    // Python forgets a prediction when the generation changes, so it must have every step first.
    if (this.#line.kernel) this.#sender.flush();
    this.#line.kernel?.sendPrediction(cells);
  }

  tell(notice: string): void {
    this.notice = notice;
    this.changed.emit();
  }

  /** Play runs only while some view is shown. A hidden one has no size. */
  setShown(view: object, size: Size | null): void {
    this.viewers.setShown(view, size);
    this.#navigator.setShown(this.viewers.isAnyShown);
    this.#sendSize();
  }

  /** A view that is shown may still be scrolled out of sight. */
  setInSight(view: object, inSight: boolean): void {
    this.viewers.setInSight(view, inSight);
    this.#sender.watched = this.viewers.isAnyInSight;
  }

  receiveFrame(frame: Frame): void {
    const before = populationOf(this.pattern);
    this.#replica.receive(frame);
    if (!this.#replica.asked) this.#navigator.destination = null;
    this.#sendSize();
    // An earlier notice is about a board that code has now replaced.
    const replaced = frame.writers.python?.replaced ?? 0;
    if (replaced > this.#replacedByCode) this.notice = "";
    this.#replacedByCode = replaced;
    const most = LIMITS.playPopulation;
    if (this.view.playing && before <= most && populationOf(this.pattern) > most) {
      this.pause();
      this.notice = `Paused: the population has passed ${most.toLocaleString("en")} cells. Play goes on from here.`;
    }
    this.#sender.receive(frame);
    if (frame.notices > this.#notices) this.notice = frame.notice;
    this.#notices = frame.notices;
    this.#saveError = frame.saveError;
    this.kernelDrawings = frame.drawings;
    this.#sendQuestions();
    this.changed.emit();
  }

  receiveReply(reply: Reply): void {
    this.#line.questions.receive(reply);
  }

  reconnect(): void {
    this.#line.questions.rejectAll("The connection to Python was lost. Try again.");
  }

  receiveView(changes: Partial<View>): void {
    const pauses = this.view.playing && changes.playing === false;
    const starts = !this.view.playing && changes.playing;
    // An advance that was asked for at a higher speed could take Python for ever.
    const slows = this.view.playing && (changes.speed ?? Infinity) < this.view.speed;
    this.view = { ...this.view, ...changes };
    if (pauses || slows || changes.playing) this.#navigator.stop();
    if (starts) this.#navigator.beginRun();
    if (starts || pauses) this.history?.drawings.endRun();
    // The next cell that the user runs must see the generation at which the board stopped.
    if (pauses) this.#sender.flush();
    this.changed.emit();
  }

  receiveFitRequest(number: number): void {
    this.fitRequest = number;
    this.changed.emit();
  }

  loseKernel(): void {
    const { kernel } = this.#line;
    this.#line.kernel = null;
    this.orphaned = true;
    this.#replica.disconnect(true);
    if (kernel?.storedDrawings) this.history?.drawings.inherit(kernel.storedDrawings());
    this.#sender.stop();
    this.#sendQuestions();
    if (this.destination !== null) this.goTo(this.destination);
    this.changed.emit();
  }

  close(): void {
    this.checker.stop();
    this.viewers.clear();
    this.#navigator.setShown(false);
    this.#sender.stop();
  }

  /** The edits to make in place of `edits`, or else why they are refused. */
  #allowed(edits: readonly Edit[]): readonly Edit[] | string {
    if (!this.view.editable && edits.some(({ kind }) => kind !== "reset" && kind !== "advance"))
      return "This board can be played, but not changed.";
    return this.puzzle?.allowed(this.#replica.board, edits) ?? edits;
  }

  #reverse(kind: "undo" | "redo"): void {
    this.pause();
    this.notice = "";
    const { history } = this.#replica;
    const { puzzle } = this;
    if (puzzle && history?.leavesGoal(kind, puzzle))
      this.tell(sentence("noReversal", { verb: kind }));
    else if (history) this.setView(history.reverse(kind, this.view));
    else this.#submit([{ kind }], { urgent: true });
  }

  #sendQuestions(): void {
    this.#line.sendQuestions(this.running || !this.#replica.waiting);
  }

  /** Python needs it to send part of a large pattern, and to publish a zoom that a page chose. */
  #sendSize(): void {
    const isNeeded = !this.view._fixed_zoom || !isHeld(this.#replica.board.pattern);
    if (isNeeded && this.viewers.isAnyShown) this.#line.sendSize(this.viewers.size);
  }

  #submit(edits: readonly Edit[], how: Submission): boolean {
    const action = this.#group ?? how.action ?? {};
    const stamped = edits.map((edit) => ({ ...edit, playing: this.view.playing }));
    try {
      this.#replica.submit(stamped, action, how.predict);
    } catch (error) {
      this.tell(`${how.refusal ?? "That was refused"}: ${(error as Error).message}.`);
      return false;
    }
    // A notice lasts until the user does something else that works.
    if (action !== this.#lastAction && !action.isPlay) this.notice = "";
    if (!action.isPlay) this.#lastAction = action;
    this.#sender.edited(how);
    this.changed.emit();
    return true;
  }
}
