/** The bytes that Python's `export/page.py` put, gzipped and in base64, in the element `id`. */
export function unpack(id: string): Response {
  const text = atob(document.getElementById(id)?.textContent ?? "");
  const packed = new Blob([Uint8Array.from(text, (byte) => byte.charCodeAt(0))]);
  return new Response(packed.stream().pipeThrough(new DecompressionStream("gzip")));
}
