import { once } from "node:events";
import type { Server } from "node:http";
import type { AddressInfo } from "node:net";
import { createDemoServer } from "./server";

export interface DemoStores {
  healthyUrl: string;
  brokenUrl: string;
  agenticUrl: string;
  close(): Promise<void>;
}

async function listen(server: Server, port: number): Promise<string> {
  await once(server.listen(port, "127.0.0.1"), "listening");
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
}

function stop(server: Server): Promise<void> {
  return new Promise((resolve) => server.close(() => resolve()).closeAllConnections());
}

/** Serves one shop on loopback: healthy, with faults that stop an agent, and as Shopify would. Port 0 takes a free port. */
export async function startDemoStores(ports: {
  healthyPort: number;
  brokenPort: number;
  agenticPort?: number;
}): Promise<DemoStores> {
  const healthy = createDemoServer("healthy");
  const broken = createDemoServer("broken");
  const agentic = createDemoServer("agentic");
  async function close(): Promise<void> {
    await Promise.all([healthy, broken, agentic].map(stop));
  }
  try {
    const healthyUrl = await listen(healthy, ports.healthyPort);
    const brokenUrl = await listen(broken, ports.brokenPort);
    return { healthyUrl, brokenUrl, agenticUrl: await listen(agentic, ports.agenticPort ?? 0), close };
  } catch (error) {
    await close();
    throw error;
  }
}
