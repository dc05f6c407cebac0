/** All that a saved page runs until it is first shown, so that a hidden slide costs nothing. */

import { textOf, unpack } from "./packed";

async function startIfShown(): Promise<void> {
  if (innerWidth === 0 || innerHeight === 0) return;
  removeEventListener("resize", startIfShown);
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
