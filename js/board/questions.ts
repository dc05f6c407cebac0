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

interface Asking {
  question: Question | null;
  resolve(answer: unknown): void;
  reject(error: Error): void;
}

export class Questions {
  readonly #open = new Map<number, Asking>();

  ask(question: Question): Promise<unknown> {
    // Every page hears every reply, so the numbers of two pages must differ.
    const [number] = crypto.getRandomValues(new Uint32Array(1));
    return new Promise((resolve, reject) => this.#open.set(number, { question, resolve, reject }));
  }

  /** Hands over those that have not been sent yet. */
  send(send: (message: object) => void): void {
    for (const [number, asking] of this.#open) {
      const { question } = asking;
      asking.question = null;
      if (question) send({ number, question });
    }
  }

  hear({ number, answer, refusal }: Reply): void {
    const asking = this.#open.get(number);
    this.#open.delete(number);
    if (refusal === undefined) asking?.resolve(answer);
    else asking?.reject(new Error(refusal));
  }

  abandon(refusal: string): void {
    for (const number of [...this.#open.keys()]) this.hear({ number, refusal });
  }
}
