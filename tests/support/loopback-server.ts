import { once } from "node:events";
import { createServer, type IncomingMessage, type RequestListener } from "node:http";
import type { AddressInfo, Socket } from "node:net";

export type LoopbackServer = Awaited<ReturnType<typeof startServer>>;

/** A bare server on 127.0.0.1 that counts connections, and records requests. */
export async function startServer(answer: RequestListener = (_request, response) => response.end("ok")) {
  const requests: IncomingMessage[] = [];
  const sockets: Socket[] = [];
  const server = createServer((request, response) => {
    requests.push(request);
    answer(request, response);
  }).on("connection", (socket) => sockets.push(socket));
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address() as AddressInfo;
  return {
    server,
    port,
    host: `127.0.0.1:${port}`,
    origin: `http://127.0.0.1:${port}`,
    requests,
    paths: () => requests.map(({ url }) => url),
    connections: () => sockets.length,
    async close() {
      for (const socket of sockets) socket.destroy();
      await new Promise((resolve) => server.close(resolve));
    },
  };
}

/** Writes for as long as anyone reads. */
export function pourForever(response: NodeJS.WritableStream & { destroyed: boolean }) {
  const chunk = Buffer.alloc(64 * 1024, "a");
  const pour = () => {
    while (!response.destroyed && response.write(chunk));
  };
  response.on("drain", pour);
  pour();
}
