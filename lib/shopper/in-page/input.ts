import { now, startTimer } from "./natives";

const PRESS_EVENTS = ["pointerdown", "mousedown", "pointerup", "mouseup", "click", "submit", "change", "keydown"];
/** A rejected promise is reported a task or two after the handler that made it. */
const HANDLER_MS = 30;
let pressedAt = 0;
let pressBeganAt = 0;
let handling = 0;
let pointerMoves = 0;
let invalid: { at: number; message: string } | null = null;
let thrown: { at: number; message: string } | null = null;

export function lastInputAt(): number {
  return pressedAt;
}

export function lastPressBeganAt(): number {
  return pressBeganAt;
}

/** The page's handlers of our own press are running. */
export function isHandlingInput(): boolean {
  return handling > 0;
}

/** Style sheets show and hide things at a hover or a press, with no change to the page's tree. */
export function inputCount(): number {
  return pointerMoves;
}

/** The latest error that a handler of one of our presses threw. */
export function handlerError(): { at: number; message: string } | null {
  return thrown;
}

export function invalidField(): { at: number; message: string } | null {
  return invalid;
}

function noteInvalid({ target }: Event): void {
  const message: unknown = target && Reflect.get(target, "validationMessage");
  if (isHandlingInput()) invalid = { at: now(), message: String(message).slice(0, 300) };
}

function noteError(error: unknown): void {
  const message = error instanceof Error ? `${error.name}: ${error.message}` : String(error);
  if (isHandlingInput()) thrown = { at: now(), message: message.slice(0, 300) };
}

function notePress({ type, isTrusted }: Event): void {
  pressedAt = now();
  if (type === "pointerdown" && isTrusted) pressBeganAt = pressedAt;
  pointerMoves += 1;
  handling += 1;
  startTimer(() => startTimer(() => handling--, HANDLER_MS));
}

export function trackInput(): void {
  for (const type of PRESS_EVENTS) window.addEventListener(type, notePress, true);
  window.addEventListener("pointerover", () => pointerMoves++, true);
  window.addEventListener("invalid", noteInvalid, true);
  window.addEventListener("error", (event) => noteError(event.error ?? event.message));
  window.addEventListener("unhandledrejection", (event) => noteError(event.reason));
}
