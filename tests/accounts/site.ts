import { startServer } from "../support/loopback-server";

/** A site that answers from `pages`, keyed by host and path: a body, or `{ status, headers, body }`. */
export async function startSite() {
  const pages = new Map();
  const requests = [];
  const { port, close } = await startServer((request, response) => {
    const address = `${request.headers.host}${request.url}`;
    requests.push(address);
    const page = pages.get(address) ?? { status: 404 };
    if (page === "hang up") return request.socket.destroy();
    const { status = 200, headers = {}, body = "" } = typeof page === "string" ? { body: page } : page;
    response.writeHead(status, headers).end(body);
  });
  return { port, pages, requests, close };
}

export const redirect = (location, status = 301) => ({ status, headers: { location } });
export const homePage = (head, body = "") => `<!doctype html><html><head>${head}</head><body>${body}</body></html>`;
