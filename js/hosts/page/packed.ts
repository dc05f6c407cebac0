/** Gzip in base64, as Python's `export/pages/page.py` writes it. */

export function unpack(base64: string): Response {
  const packed = new Blob([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))]);
  return new Response(packed.stream().pipeThrough(new DecompressionStream("gzip")));
}

export function pack(text: string): Promise<ArrayBuffer> {
  const packed = new Blob([text]).stream().pipeThrough(new CompressionStream("gzip"));
  return new Response(packed).arrayBuffer();
}

export const textOf = (page: Document, id: "opening" | "frame" | "stops" | "code"): string =>
  page.getElementById(id)?.textContent ?? "";
