import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { StreamableHTTPServerTransport } from "@modelcontextprotocol/sdk/server/streamableHttp.js";
import { version } from "@/package.json";

export interface AgentServer {
  url: string;
  /** The name that the agent gave itself. */
  agentName(): string | null;
  close(): Promise<void>;
}

/** Time for the last answer to leave. */
const CLOSING_MS = 1000;

/** MCP over HTTP on loopback, at a path that cannot be guessed. Each request gets a server of its own. */
export async function serveAgent(instructions: string, offerTools: (server: McpServer) => void): Promise<AgentServer> {
  const path = `/mcp/${randomBytes(18).toString("base64url")}`;
  let agentName: string | null = null;
  const http = createServer((request, response) => {
    if (request.url !== path || request.method !== "POST")
      return void response.writeHead(request.url === path ? 405 : 404).end();
    const server = new McpServer({ name: "store-shopper-tasks", version }, { instructions });
    const transport = new StreamableHTTPServerTransport({ sessionIdGenerator: undefined, enableJsonResponse: true });
    offerTools(server);
    response.on("close", () => {
      agentName = server.server.getClientVersion()?.name.slice(0, 80) ?? agentName;
      void server.close();
    });
    server
      .connect(transport)
      .then(() => transport.handleRequest(request, response))
      .catch(() => response.destroy());
  });
  await once(http.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${(http.address() as AddressInfo).port}${path}`,
    agentName: () => agentName,
    async close() {
      const timer = setTimeout(() => http.closeAllConnections(), CLOSING_MS);
      await new Promise((closed) => http.close(closed));
      clearTimeout(timer);
    },
  };
}
