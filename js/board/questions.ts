/** Questions that only Python can answer. They change nothing, so a lost one is not sent again. */

export interface Question {
  readonly kind: string;
  readonly [detail: string]: unknown;
}

export interface Reply {
  number: number;
  answer?: unknown;
  refusal?: string;
}

interface Pending {
  question: Question | null;
  resolve(answer: unknown): void;
  reject(error: Error): void;
}

export class Questions {
  readonly #open = new Map<number, Pending>();

  ask(question: Question): Promise<unknown> {
    // Every page receives every reply, so the numbers of two pages must differ.
    const [number] = crypto.getRandomValues(new Uint32Array(1));
    return new Promise((resolve, reject) => this.#open.set(number, { question, resolve, reject }));
  }

  /** Sends those that have not been sent yet. */
  send(send: (message: object) => void): void {
    for (const [number, pending] of this.#open) {
      const { question } = pending;
      pending.question = null;
      if (question) send({ number, question });
    }
  }

  receive({ number, answer, refusal }: Reply): void {
    const pending = this.#open.get(number);
    this.#open.delete(number);
    if (refusal === undefined) pending?.resolve(answer);
    else pending?.reject(new Error(refusal));
  }

  rejectAll(refusal: string): void {
    for (const number of [...this.#open.keys()]) this.receive({ number, refusal });
  }
}
