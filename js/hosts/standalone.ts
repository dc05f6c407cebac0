/** The board with no kernel, in a page that Python's `export/page.py` wrote. */

import { readFrame } from "../board/frame";
import { Session } from "../board/session";
import type { View } from "../board/view";
import { mountApp } from "../ui/app";
import { unpack } from "./packed";

const opening: { view: View; fit: boolean } = JSON.parse(
  document.getElementById("opening")?.textContent ?? "",
);
const session = new Session(readFrame(await unpack("frame").arrayBuffer()), opening.view, null);
if (opening.fit) session.receiveFitRequest(1);
mountApp(document.body, session);
