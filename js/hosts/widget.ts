/** The anywidget adapter: traits in, traits out. */

import type { AnyModel, AnyWidget } from "@anywidget/types";
import { readFrame } from "../board/frame";
import { type Kernel, Session } from "../board/session";
import { VIEW_TRAITS, type View } from "../board/view";
import { mountApp } from "../ui/app";
import { element } from "../ui/dom/elements";
import { hideSavedOutput, updateSavedOutputAfterReload } from "./saved-output";

const CAMERA_SEND_MS = 100;
/** In an HBox, take the room that the neighbours leave. Inline styles belong to `layout`. */
const BOX_STYLE = ".sparselife-widget { flex: 1 1 auto; min-width: 0; }";

/** JupyterLite carries neither Python's None nor null faithfully, so this is sent in their place. */
const NONE = { none: true };

const withoutNull = (value: unknown): unknown =>
  JSON.parse(JSON.stringify(value, (_, part) => (part === null ? NONE : part)));

function readTrait(model: AnyModel, name: string): unknown {
  const value = model.get(name);
  return value?.none ? null : value;
}

/** The private part of ipywidgets' model, which it hands to its listeners. Other hosts lack it. */
interface WriteGate {
  _pending_msgs?: number;
  _handle_status?(message: { content: { execution_state: "idle" } }): void;
}

/**
 * ipywidgets holds back a model's writes until the kernel has finished with the last one. If that
 * one, or its answer, went down with the socket, it holds them for ever, so we answer for it.
 */
function releaseHeldWrites(model?: WriteGate): void {
  if (model?._pending_msgs) model._handle_status?.({ content: { execution_state: "idle" } });
}

function connect(model: AnyModel): { session: Session; disconnect(): void } {
  let unsent: Record<string, unknown> = {};
  let timer: ReturnType<typeof setTimeout> | undefined;
  let writing = false;

  const write = (traits: Record<string, unknown>) => {
    clearTimeout(timer);
    timer = undefined;
    writing = true;
    for (const [name, value] of Object.entries({ ...unsent, ...traits }))
      model.set(name, withoutNull(value));
    writing = false;
    unsent = {};
    model.save_changes();
  };
  const kernel: Kernel = {
    sendEdits: (outbox) => write({ _outbox: outbox }),
    sendSize: (size) => write({ _size: size }),
    sendQuestion: (message) => model.send(withoutNull(message)),
    // The id makes each one a change, and only changes are sent.
    sendPrediction: (cells) => write({ _prediction: { id: Math.random(), cells: cells.flat() } }),
    sendView(changes, fitted) {
      if (fitted) return write({ ...changes, _fitted: fitted });
      if (!changes.center) return write(changes);
      Object.assign(unsent, changes);
      timer ??= setTimeout(() => write({}), CAMERA_SEND_MS);
    },
    // JupyterLab announces a restart but not a shutdown, after which sending throws.
    isGone() {
      try {
        model.send({});
        return false;
      } catch {
        return true;
      }
    },
  };

  const view = Object.fromEntries(VIEW_TRAITS.map((name) => [name, readTrait(model, name)]));
  const session = new Session(readFrame(model.get("_frame")), view as unknown as View, kernel);
  session.receiveFitRequest(model.get("_fit"));

  model.on("change:_frame", () => session.receiveFrame(readFrame(model.get("_frame"))));
  model.on("change:_fit", () => session.receiveFitRequest(model.get("_fit")));
  for (const name of VIEW_TRAITS) {
    model.on(`change:${name}`, () => {
      // While a pan is still to be sent, what arrives is the echo of its earlier part.
      if (!writing && !(name in unsent)) session.receiveView({ [name]: readTrait(model, name) });
    });
  }
  // This fires on a restart, and not when the socket merely drops.
  model.on("comm_live_update", () => session.loseKernel());
  model.on("change:_restored", releaseHeldWrites);
  model.on("change:_restored", () => session.reconnect());
  model.on("msg:custom", (reply) => session.receiveReply(reply));

  return {
    session,
    disconnect() {
      clearTimeout(timer);
      session.close();
    },
  };
}

const widget: AnyWidget = () => {
  let session: Session;
  return {
    initialize({ model }) {
      const connection = connect(model);
      session = connection.session;
      updateSavedOutputAfterReload(model);
      return connection.disconnect;
    },
    render({ model, el }) {
      el.classList.add("sparselife-widget");
      el.append(element("style", {}, BOX_STYLE));
      hideSavedOutput(model, el);
      return mountApp(el, session);
    },
  };
};

export default widget;
