import type { Activity } from "../view/snapshot";
import { currentRevision, isInMotion } from "./changes";
import { documentId } from "./composed-tree";
import { handlerError, invalidField, lastPressBeganAt } from "./input";
import { now } from "./natives";
import { socketState } from "./sockets";
import { awaitsTimer, hasInterval } from "./timers";

const [LEAVING_MS, MOVING_MS] = [1500, 4000];
let leavingAt = 0;

/** A navigation is known here a moment before the browser reports its request. */
export function trackLeaving(): void {
  window.addEventListener("beforeunload", () => {
    leavingAt = now();
  });
}

function isAnimating(): boolean {
  return document.getAnimations().some((animation) => {
    const endTime = Number(animation.effect?.getComputedTiming().endTime);
    return animation.playState === "running" && endTime <= 1500;
  });
}

function awaitsRefresh(timerMs: number): boolean {
  const refresh = document.head?.querySelector('meta[http-equiv="refresh" i]')?.getAttribute("content");
  return Number.parseFloat(refresh ?? "") * 1000 <= timerMs;
}

export function digest(text: string): string {
  let sum = 0;
  for (let index = 0; index < text.length; index += 1) sum = (sum * 31 + text.charCodeAt(index)) | 0;
  return String(sum);
}

function storageDigest(): string {
  try {
    return digest([document.cookie, ...Object.values(localStorage), ...Object.values(sessionStorage)].join());
  } catch {
    return "closed to a sandboxed frame";
  }
}

/** Timers count when they were set from `since` on, and run within `timerMs`. */
export function readActivity(since: number, timerMs: number): Activity {
  const socket = socketState();
  // What still moves long after the action is a slide show.
  const isMoving =
    now() - since < MOVING_MS && (isAnimating() || (lastPressBeganAt() >= since && isInMotion(lastPressBeganAt())));
  return {
    document: documentId,
    revision: currentRevision(),
    busy: awaitsTimer(since, timerMs) || awaitsRefresh(timerMs) || now() - leavingAt < LEAVING_MS || isMoving,
    channel: socket.isOpen ? "socket" : hasInterval() ? "polling" : "none",
    storage: storageDigest(),
    socketSentAt: socket.sentAt,
    socketStoppedAt: socket.stoppedAt,
    handlerError: handlerError(),
    invalidField: invalidField(),
  };
}
