import { now } from "./natives";

const HEARTBEAT = /^.{0,4}$|ping|pong|heartbeat/i;
const sockets: (WebSocket | EventSource)[] = [];
let isHeld = false;
let sentAt = 0;
let stoppedAt = 0;

/** A socket's messages pass no gate outside the page, so a read-only press has them stopped here. */
export function holdSockets(hold: boolean): void {
  isHeld = hold;
}

export function socketState(): { isOpen: boolean; sentAt: number; stoppedAt: number } {
  return { isOpen: sockets.some((socket) => socket.readyState === 1), sentAt, stoppedAt };
}

export function trackSockets(): void {
  const { send } = WebSocket.prototype;
  WebSocket.prototype.send = function (data): void {
    const isHeartbeat = typeof data === "string" && data.length < 80 && HEARTBEAT.test(data);
    if (!isHeartbeat && isHeld) {
      stoppedAt = now();
      return;
    }
    if (!isHeartbeat) sentAt = now();
    send.call(this, data);
  };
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
