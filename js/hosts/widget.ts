/** The anywidget adapter: traits in, traits out. */

import type { AnyModel, AnyWidget } from "@anywidget/types";
import { readFrame } from "../board/frame";
import type { Kernel } from "../board/kernel";
import { Session } from "../board/session";
import { VIEW_TRAITS, type View } from "../board/view";
import { mountApp } from "../ui/app";
import { element } from "../ui/dom/elements";
import {
  hideSavedOutput,
  saveAgainIfBehind,
  storedDrawings,
  updateSavedOutputAfterReload,
} from "./saved-output";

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

/** JupyterLab, Notebook 7 and Voilà dispose of their connection to a kernel that has shut down. */
function watchForShutdown(model: AnyModel, onShutdown: () => void): () => void {
  type Signal = Record<"connect" | "disconnect", (slot: () => void) => void>;
  const manager = model.widget_manager as { kernel?: { disposed?: Signal } } | undefined;
  const disposed = manager?.kernel?.disposed;
  disposed?.connect(onShutdown);
  return () => disposed?.disconnect(onShutdown);
}

type FramingSettings = Pick<View, "center" | "zoom" | "_fixed_zoom">;

/** The centre and the zoom, and who set them. See Python's `board/framing.py`. */
interface Framing extends FramingSettings {
  /** Python takes a page's framing only if it has not set another since this one. */
  number: number;
  fit: boolean;
}

const framingSettings = ({ center, zoom, _fixed_zoom }: FramingSettings): FramingSettings => ({
  center,
  zoom,
  _fixed_zoom,
});

function connect(
  model: AnyModel,
  lastView: () => HTMLElement | undefined,
): { session: Session; disconnect(): void } {
  /** Set while a pan or a zoom waits to be sent. */
  let timer: ReturnType<typeof setTimeout> | undefined;
  let writing = false;
  let framingNumber: number = model.get("_framing").number;

  const firstFrame = readFrame(model.get("_frame"));
  const saves = saveAgainIfBehind(model, firstFrame);

  const forgetPan = () => {
    clearTimeout(timer);
    timer = undefined;
  };
  const write = (traits: Record<string, unknown>, withFraming = timer !== undefined) => {
    const { view, fitRequest } = session;
    const framing = { ...framingSettings(view), number: framingNumber, fit: fitRequest !== 0 };
    forgetPan();
    writing = true;
    for (const [name, value] of Object.entries(traits)) model.set(name, withoutNull(value));
    if (withFraming) model.set("_framing", withoutNull(framing));
    writing = false;
    model.save_changes();
  };
  const kernel: Kernel = {
    sendEdits(outbox) {
      saves.noteOutbox(outbox);
      write({ _outbox: outbox });
    },
    sendSize: (size) => write({ _size: size }),
    sendQuestion: (message) => model.send(withoutNull(message)),
    // The id makes each one a change, and only changes are sent.
    sendPrediction: (cells) => write({ _prediction: { id: Math.random(), cells: cells.flat() } }),
    sendView({ center, zoom, _fixed_zoom, ...others }, fitted) {
      if (!center && !zoom && _fixed_zoom === undefined) write(others);
      else if (fitted || !center || Object.keys(others).length > 0) write(others, true);
      else timer ??= setTimeout(() => write({}), CAMERA_SEND_MS);
    },
    storedDrawings: () => storedDrawings(model, lastView()),
    // Not every host announces a shutdown, after which sending throws.
    isGone() {
      try {
        model.send({});
        return false;
      } catch {
        return true;
      }
    },
  };

  const receiveFraming = () => {
    const framing: Framing = model.get("_framing");
    // While a pan is still to be sent, what arrives is the echo of its earlier part.
    const isEcho = framing.number === framingNumber && timer !== undefined;
    if (writing || isEcho || framing.number < framingNumber) return;
    forgetPan();
    framingNumber = framing.number;
    session.receiveView(framingSettings(framing));
    session.receiveFitRequest(framing.fit ? framing.number : 0);
  };

  const ownTraits = VIEW_TRAITS.filter((name) => !(name in model.get("_framing")));
  const view = {
    ...Object.fromEntries(ownTraits.map((name) => [name, readTrait(model, name)])),
    ...framingSettings(model.get("_framing")),
  };
  const session: Session = new Session(firstFrame, view as View, kernel);
  receiveFraming();

  model.on("change:_frame", () => {
    const frame = readFrame(model.get("_frame"));
    session.receiveFrame(frame);
    saves.noteFrame(frame);
  });
  model.on("change:_framing", receiveFraming);
  for (const name of ownTraits) {
    model.on(`change:${name}`, () => {
      if (!writing) session.receiveView({ [name]: readTrait(model, name) });
    });
  }
  // This fires on a restart, and not when the socket merely drops.
  model.on("comm_live_update", () => session.loseKernel());
  const stopWatching = watchForShutdown(model, () => session.loseKernel());
  model.on("change:_restored", releaseHeldWrites);
  model.on("change:_restored", () => session.reconnect());
  model.on("msg:custom", (reply) => session.receiveReply(reply));

  return {
    session,
    disconnect() {
      forgetPan();
      stopWatching();
      saves.stop();
      session.close();
    },
  };
}

const widget: AnyWidget = () => {
  let session: Session;
  let lastView: HTMLElement | undefined;
  return {
    initialize({ model }) {
      const connection = connect(model, () => lastView);
      session = connection.session;
      updateSavedOutputAfterReload(model);
      return connection.disconnect;
    },
    render({ model, el }) {
      lastView = el;
      el.classList.add("sparselife-widget");
      el.append(element("style", {}, BOX_STYLE));
      hideSavedOutput(model, el);
      return mountApp(el, session);
    },
  };
};

export default widget;
