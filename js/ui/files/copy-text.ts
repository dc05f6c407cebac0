/**
 * Writes to the clipboard, and says whether that was allowed.
 *
 * Safari allows it only in the task of the click itself. So call this before any `await`, and pass
 * a promise if the text is not ready. If that gives null, the clipboard is left as it was.
 */
export async function copyText(text: string | Promise<string | null>): Promise<boolean> {
  try {
    if (typeof text === "string") await navigator.clipboard.writeText(text);
    else await navigator.clipboard.write([new ClipboardItem({ "text/plain": blobOf(text) })]);
    return true;
  } catch {
    return false;
  }
}

function blobOf(text: Promise<string | null>): Promise<Blob> {
  const blob = text.then((ready) => {
    if (ready === null) throw new Error("There is nothing to copy.");
    return new Blob([ready], { type: "text/plain" });
  });
  // A browser that denies the clipboard never reads this, and would report its rejection.
  blob.catch(() => {});
  return blob;
}
