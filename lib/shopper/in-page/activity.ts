import type { Activity } from "../view/snapshot";
import { currentRevision } from "./changes";
import { documentId } from "./composed-tree";
import { now } from "./natives";

/** A timer that keeps setting the next one is a clock or a carousel, and not work that will end. */
const LONGEST_CHAIN = 4;
const LEAVING_MS = 1500;
const timers = new Map<number, { setAt: number; delay: number }>();
const intervals = new Set<number>();
const sockets: (WebSocket | EventSource)[] = [];
let chain = 0;
let leavingAt = 0;

function trackTimers(): void {
  const { setTimeout: start, setInterval: repeat, clearTimeout: clear } = window;
  const trackedStart = (handler: TimerHandler, delay?: number, ...args: unknown[]): number => {
    if (typeof handler !== "function") return start(handler, delay);
    const depth = chain + 1;
    const id = start(() => {
      timers.delete(id);
      chain = depth;
      try {
        handler.apply(window, args);
      } finally {
        chain = 0;
      }
    }, delay);
    if (depth <= LONGEST_CHAIN) timers.set(id, { setAt: now(), delay: Number(delay) || 0 });
    return id;
  };
  const trackedRepeat = (handler: TimerHandler, delay?: number, ...args: unknown[]): number => {
    const id = repeat(handler, delay, ...args);
    intervals.add(id);
    return id;
  };
  const trackedClear = (id: number): void => {
    timers.delete(id);
    intervals.delete(id);
    clear(id);
  };
  Object.assign(window, {
    setTimeout: trackedStart,
    setInterval: trackedRepeat,
    clearTimeout: trackedClear,
    clearInterval: trackedClear,
  });
}

function trackSockets(): void {
  for (const name of ["WebSocket", "EventSource"] as const) {
    const tracked = new Proxy(window[name], {
      construct(target, args, newTarget): object {
        const socket = Reflect.construct(target, args, newTarget);
        sockets.push(socket);
        return socket;
      },
    });
    Object.assign(window, { [name]: tracked });
  }
}

export function trackActivity(): void {
  trackTimers();
  trackSockets();
  // A navigation is known here a moment before the browser reports its request.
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
  const refresh = document.querySelector('meta[http-equiv="refresh" i]')?.getAttribute("content");
  return Number.parseFloat(refresh ?? "") * 1000 <= timerMs;
}

function storageDigest(): string {
  try {
    const stored = [document.cookie, ...Object.values(localStorage), ...Object.values(sessionStorage)].join();
    let digest = 0;
    for (let index = 0; index < stored.length; index += 1) digest = (digest * 31 + stored.charCodeAt(index)) | 0;
    return String(digest);
  } catch {
    return "closed to a sandboxed frame";
  }
}

/** Timers count when they were set from `since` on, and run within `timerMs`. */
export function readActivity(since: number, timerMs: number): Activity {
  const awaitsTimer = [...timers.values()].some((timer) => timer.setAt >= since && timer.delay <= timerMs);
  const hasSocket = sockets.some((socket) => socket.readyState === 1);
  return {
    document: documentId,
    revision: currentRevision(),
    busy: awaitsTimer || awaitsRefresh(timerMs) || now() - leavingAt < LEAVING_MS || isAnimating(),
    channel: hasSocket ? "socket" : intervals.size > 0 ? "polling" : "none",
    storage: storageDigest(),
  };
}
