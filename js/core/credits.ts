/** What becomes of a pattern's credits when it is edited: the twin of Python's `core/credits.py`. */

import type { Pattern } from "./pattern";

/** The pattern with a comment in place of its name and author, who did not make what it now is. */
export function asEdited(pattern: Pattern): Pattern {
  if (!pattern.info?.name && !pattern.info?.author) return pattern;
  const { name, author, comments } = pattern.info;
  const source = `Edited from ${name || "a pattern"}${author && `, by ${author}`}.`;
  return { ...pattern, info: { name: "", author: "", comments: [source, ...comments] } };
}

/** The pattern's name, or else that of the pattern that it was edited from; or "". */
export function subjectOf({ info }: Pattern): string {
  const [, source = ""] = /^Edited from (.*?)(?:, by .*)?\.$/.exec(info?.comments[0] ?? "") ?? [];
  return info?.name || (source === "a pattern" ? "" : source);
}
