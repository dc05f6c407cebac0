/** All that a saved page runs until it is first shown, so that a hidden slide costs nothing. */

import { listen, send } from "./messages";
import { textOf, unpack } from "./packed";

/** It goes into this page, so that Save a copy gives a file that works alone. */
function codeFromHolder(): Promise<void> {
  const ask = () => send(parent, { kind: "wants-code" });
  return new Promise((resolve) => {
    listen((message, source) => {
      if (source !== parent || textOf(document, "code")) return;
      if (message.kind === "hello") ask();
      if (message.kind !== "code") return;
      document.getElementById("code")?.append(message.packed);
      resolve();
    });
    ask();
  });
}

async function startIfShown(): Promise<void> {
  if (innerWidth === 0 || innerHeight === 0) return;
  removeEventListener("resize", startIfShown);
  if (!textOf(document, "code")) await codeFromHolder();
  try {
    const textContent = await unpack(textOf(document, "code")).text();
    document.body.append(
      Object.assign(document.createElement("script"), {
        id: "unpacked",
        type: "module",
        textContent,
      }),
    );
  } catch (error) {
    document.body.append(`This file is damaged, or the browser is older than 2023: ${error}`);
  }
}

addEventListener("resize", startIfShown);
void startIfShown();
