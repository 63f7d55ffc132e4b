import { ask } from "./api";
import type { App, OpenMap, Values } from "./app";
import { latest } from "./latest";
import { stateKeys } from "./state";
import { messageOf } from "./text";

interface Question {
  open: OpenMap | null;
  request: object | null;
  text: string;
}

/** Keeps the answer to one query in step with the page. An answer stays until the next has come. */
export class Inquiry<T> {
  answer: T | null = null;
  /** The request that the answer is for. */
  answered: object | null = null;
  error = "";
  busy = false;
  private question: Question = { open: null, request: null, text: "null" };
  private aborter = new AbortController();
  private readonly send = latest((question: Question) => this.fetch(question));

  constructor(
    private readonly app: App,
    private readonly query: string,
    /** Gives null while there is nothing to ask. */
    private readonly request: (values: Values) => object | null,
  ) {}

  /** Calls react whenever the answer, the error or busy has changed. */
  follow(react: () => void) {
    this.react = react;
    this.app.watch(["open", "redraws", "hovered", ...stateKeys], (values) => this.update(values));
  }

  private react = () => {};

  private update(values: Values) {
    const request = values.open && this.request(values);
    const [old, question] = [this.question, { open: values.open, request, text: JSON.stringify(request) }];
    if (question.text === old.text && (question.open === old.open || !request)) return;
    this.question = question;
    this.busy = request !== null;
    if (!request || question.open !== old.open) {
      this.aborter.abort();
      this.aborter = new AbortController();
      Object.assign(this, { answer: null, answered: null, error: "" });
    }
    this.send(question);
    this.react();
  }

  private async fetch(question: Question) {
    const [{ open, request }, { signal }] = [question, this.aborter];
    if (!open || !request) return;
    const outcome = await ask<T>(open.name, this.query, request, signal).then(
      (answer) => ({ answer, error: "" }),
      (error) => ({ answer: null, error: messageOf(error) }),
    );
    if (signal.aborted) return;
    Object.assign(this, outcome, { answered: request, busy: question !== this.question });
    this.react();
  }
}
