/** What is wrong with a rule's text, and the index of the character at fault, if one is. */
export class RuleSyntaxError extends Error {
  constructor(
    reason: string,
    readonly index?: number,
  ) {
    super(reason);
  }
}
