// The web server. Plain JavaScript, so that no TypeScript loader sits under Next.js. `npm start` runs it as a child.
import { createServer, STATUS_CODES } from "node:http";
import next from "next";
import { ROOT } from "../support/project.mjs";

const LOOPBACK_HOST = /^(localhost|127(\.\d+){3}|\[::1\])(:\d+)?$/i;
const DRAIN_MS = 2000;
/** Longer than a load balancer's own, or it would reuse a connection that we have just closed. */
const KEEP_ALIVE_MS = 75_000;

const port = Number(process.env.PORT);
const appUrl = new URL(process.env.APP_URL);
const local = LOOPBACK_HOST.test(appUrl.host);
const server = createServer({ keepAliveTimeout: KEEP_ALIVE_MS });

function stop() {
  server.close(() => process.exit(0));
  setTimeout(() => process.exit(0), DRAIN_MS);
}
process.on("SIGINT", stop).on("SIGTERM", stop);
process.on("disconnect", () => process.exit(1));

const dev = process.argv.includes("--dev");
const app = next({ dir: ROOT, dev, hostname: local ? appUrl.hostname : "localhost", port, httpServer: server });
await app.prepare();
const handle = app.getRequestHandler();

function refuse(response, status, code, detail) {
  response.writeHead(status, { "content-type": "application/problem+json", "x-content-type-options": "nosniff" });
  response.end(JSON.stringify({ type: "about:blank", title: STATUS_CODES[status], status, code, detail }));
}

/** Next.js answers a broken escape in a path with a bare 500. */
function canBeDecoded(url) {
  try {
    decodeURIComponent(url.split("?")[0]);
    return true;
  } catch {
    return false;
  }
}

server.on("request", (request, response) => {
  // A local app needs no sign-in for own stores, so a web page must not reach it by pointing its own name at loopback.
  if (local && !LOOPBACK_HOST.test(request.headers.host ?? "")) {
    return refuse(response, 421, "wrong_host", "This app answers only on loopback. Set APP_URL to serve another name.");
  }
  if (!canBeDecoded(request.url)) {
    return refuse(response, 400, "invalid_path", "The address has a broken % escape. The link may have been cut off.");
  }
  // Next.js would take a client's own header for its address.
  const hops = [request.headers["x-forwarded-for"], request.socket.remoteAddress];
  request.headers["x-forwarded-for"] = hops.filter(Boolean).join(", ");
  handle(request, response);
});
server.on("error", (error) => {
  console.error(error.code === "EADDRINUSE" ? `Port ${port} is in use. Set PORT to another.` : error.message);
  process.exit(1);
});
const loopbackAddress = appUrl.hostname === "localhost" ? "127.0.0.1" : appUrl.hostname.replace(/[[\]]/g, "");
server.listen(port, local ? loopbackAddress : undefined, () => process.send?.("ready"));
