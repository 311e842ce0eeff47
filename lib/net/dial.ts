import { once } from "node:events";
import { request } from "node:http";
import { connect, isIPv6, type Socket } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import type { Endpoint, Network } from "./network";

const HEAD_START_MS = 250;
const MOST_ADDRESSES = 4;

/** Connects to the first endpoint that answers. Each gets a head start on the next, and none is given up early. */
export async function dialFirst(endpoints: Endpoint[], network: Network, signal: AbortSignal): Promise<Socket> {
  const decided = new AbortController();
  const stop = AbortSignal.any([signal, decided.signal]);
  let turn: Promise<unknown> = Promise.resolve();
  const attempts = endpoints.slice(0, MOST_ADDRESSES).map((endpoint) => {
    const myTurn = turn;
    const attempt = myTurn.then(() => dial(network.route?.(endpoint) ?? endpoint, network, stop));
    turn = myTurn.then(() => Promise.race([attempt, sleep(HEAD_START_MS, null, { signal: stop })])).catch(() => null);
    return attempt;
  });
  try {
    const winner = await Promise.any(attempts);
    for (const attempt of attempts) attempt.then((socket) => socket === winner || socket.destroy()).catch(() => null);
    return winner;
  } catch (error) {
    throw error instanceof AggregateError ? error.errors[0] : error;
  } finally {
    decided.abort();
  }
}

async function dial(endpoint: Endpoint, network: Network, signal: AbortSignal): Promise<Socket> {
  signal.throwIfAborted();
  if (network.upstreamProxy) return tunnel(endpoint, new URL(network.upstreamProxy), signal);
  const socket = connect({ host: endpoint.address, port: endpoint.port, noDelay: true });
  try {
    await once(socket, "connect", { signal });
    return socket;
  } catch (error) {
    socket.destroy();
    throw error;
  }
}

/** The proxy is given the checked address, never the name, so that it has nothing to resolve differently. */
async function tunnel({ address, port }: Endpoint, proxy: URL, signal: AbortSignal): Promise<Socket> {
  const path = `${isIPv6(address) ? `[${address}]` : address}:${port}`;
  const asking = request(proxy.origin, { method: "CONNECT", path, headers: { host: path }, agent: false });
  if (proxy.username) {
    const login = Buffer.from(decodeURIComponent(`${proxy.username}:${proxy.password}`)).toString("base64");
    asking.setHeader("proxy-authorization", `Basic ${login}`);
  }
  asking.on("error", () => null).end();
  try {
    const [answer, socket] = await once(asking, "connect", { signal });
    if (answer.statusCode === 200) return socket.setNoDelay(true);
    socket.destroy();
    throw Object.assign(new Error("The upstream proxy gave no tunnel."), {
      code: `proxy answered ${answer.statusCode}`,
    });
  } catch (error) {
    asking.destroy();
    throw error;
  }
}
