/**
 * Boards that share their time. One plays, and the others go to each generation that it reaches.
 * While there is a kernel, Python's `board/time_link.py` moves them instead.
 */

import type { Action } from "./history";
import type { Session } from "./session";
import type { View } from "./view";

interface Member {
  generation: number;
  /** Whether it was playing, or on its way somewhere, before the present task. */
  wasRunning: boolean;
  /** The generation that it has been sent to, while it is still computing its way there. */
  target: number | null;
}

const runsItself = ({ view, destination }: Session) => view.playing || destination !== null;

export class TimeLink {
  readonly #members = new Map<Session, Member>();
  /** The board that the others have yet to follow. */
  #leader: Session | null = null;
  /** Set while the link itself changes a board. */
  #isWriting = false;
  #isScheduled = false;
  #action: Action = {};
  /** The boards that have set the pace in this run of play. Each does so once, so that play goes on. */
  readonly #pacers = new Set<Session>();

  /** Returns the function that takes the board out again. */
  add(session: Session): () => void {
    const member = { generation: session.pattern.generation, wasRunning: false, target: null };
    const link = {
      isRunning: () => [...this.#members.keys()].some(runsItself),
      viewSet: (changes: Partial<View>) => this.#share(session, member, changes),
    };
    const stopListening = session.changed.listen(() => this.#notice(session, member));
    this.#members.set(session, member);
    session.link = link;
    return () => {
      stopListening();
      if (this.#members.get(session) === member) this.#members.delete(session);
      if (session.link === link) session.link = null;
    };
  }

  /** Brings the others to this board's generation. */
  lead(session: Session): void {
    if (!session.hasKernel) this.#leader = session;
    this.#schedule();
  }

  /** If the boards are playing, this one does the playing. What is drawn on it is then one drawing. */
  handPlayTo(session: Session): void {
    const isPlaying = [...this.#members.keys()].some(({ view }) => view.playing);
    if (isPlaying && !session.view.playing) session.setView({ playing: true });
  }

  #notice(session: Session, member: Member): void {
    const { generation } = session.pattern;
    if (generation !== member.generation && !this.#isWriting && member.target === null)
      this.lead(session);
    else if (runsItself(session) !== member.wasRunning) this.#schedule();
    member.generation = generation;
  }

  #share(session: Session, member: Member, { speed, playing }: Partial<View>): void {
    if (this.#isWriting) return;
    const others = [...this.#members].filter(([other]) => other !== session);
    if (speed !== undefined)
      this.#write(() => {
        for (const [other] of others) other.setView({ speed });
      });
    if (playing === undefined) return;
    const { target } = member;
    member.target = null;
    // A board pauses itself when it arrives.
    if (!playing && target === session.pattern.generation) return;
    if (target !== null) this.lead(session);
    // When the board that runs stops, the others may still catch up with it.
    const waits = member.wasRunning && target === null;
    for (const [other, state] of others) {
      if (!runsItself(other) || (waits && state.target !== null)) continue;
      if (state.target !== null && target === null) this.lead(other);
      state.target = null;
      this.#write(() => other.pause());
    }
  }

  /** Play may take many steps in a frame, and the others need only the last. */
  #schedule(): void {
    if (this.#isScheduled) return;
    this.#isScheduled = true;
    queueMicrotask(() => {
      const leader = this.#leader;
      [this.#leader, this.#isScheduled] = [null, false];
      if (leader) this.#follow(leader);
      const members = [...this.#members];
      const hasChanged = members.some(([one, { wasRunning }]) => runsItself(one) !== wasRunning);
      for (const [session, member] of members) member.wasRunning = runsItself(session);
      if (hasChanged) for (const [session] of members) session.changed.emit();
      if (members.some(([, { wasRunning }]) => wasRunning)) return;
      this.#action = {};
      this.#pacers.clear();
    });
  }

  #follow(leader: Session): void {
    const { generation } = leader.pattern;
    const isReset = leader.board.start.generation === generation && leader.past.last === generation;
    for (const [session, member] of this.#members) {
      if (session === leader) continue;
      if (member.target !== null && leader.view.playing && !this.#pacers.has(session)) {
        this.#pacers.add(session);
        this.handPlayTo(session);
        return;
      }
      const to = Math.max(generation, session.past.first);
      if (to === (member.target ?? member.generation)) continue;
      this.#write(() => {
        if (session.view.playing) session.pause();
        if (isReset && session.board.start.generation === to) session.edit([{ kind: "reset" }]);
        else session.keepUp(to, this.#action);
      });
      member.target = session.destination;
      // It was refused, and has said why. The others go back to where it stopped.
      if (member.target === null && member.generation < to) {
        session.pause();
        this.lead(session);
        return;
      }
    }
  }

  #write(change: () => void): void {
    this.#isWriting = true;
    try {
      change();
    } finally {
      this.#isWriting = false;
    }
  }
}
