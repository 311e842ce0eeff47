import { once } from "node:events";
import type { Server } from "node:http";
import type { AddressInfo } from "node:net";
import { createDemoServer } from "./server";

export interface DemoStores {
  healthyUrl: string;
  brokenUrl: string;
  close(): Promise<void>;
}

async function listen(server: Server, port: number): Promise<string> {
  await once(server.listen(port, "127.0.0.1"), "listening");
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
}

function stop(server: Server): Promise<void> {
  return new Promise((resolve) => server.close(() => resolve()).closeAllConnections());
}

/** Serves one shop twice on loopback: healthy, and with faults that stop a shopping agent. Port 0 takes a free port. */
export async function startDemoStores(ports: { healthyPort: number; brokenPort: number }): Promise<DemoStores> {
  const healthy = createDemoServer("healthy");
  const broken = createDemoServer("broken");
  async function close(): Promise<void> {
    await Promise.all([stop(healthy), stop(broken)]);
  }
  try {
    const healthyUrl = await listen(healthy, ports.healthyPort);
    return { healthyUrl, brokenUrl: await listen(broken, ports.brokenPort), close };
  } catch (error) {
    await close();
    throw error;
  }
}
