/** Whether the main pointer is a finger, as on a phone. */
export const isTouchScreen = (): boolean => matchMedia("(pointer: coarse)").matches;

/** CSS pixels across the widest phone. */
const PHONE_WIDTH = 500;

export const isPhone = (): boolean =>
  isTouchScreen() && Math.min(screen.width, screen.height) <= PHONE_WIDTH;

/** A hint that is written for a mouse, in the words for this device. */
export const forPointer = (hint: string): string =>
  isTouchScreen() ? hint.replace(/\bClick\b/g, "Tap").replace(/\bclick\b/g, "tap") : hint;
