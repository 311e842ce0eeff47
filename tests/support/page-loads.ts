import { plainStore, type Reply, redirect, type Visit } from "@/tests/stores/kit";

/** The plain store's home and product pages, with more markup at the end of each. */
export function withMarkup(markup: string) {
  const { routes } = plainStore();
  const extend = (key: string) => async (visit: Visit) => {
    const reply = (await routes[key](visit)) as Reply;
    return { ...reply, body: String(reply.body).replace("</body>", `${markup}</body>`) };
  };
  return { "GET /": extend("GET /"), "GET /products/:slug": extend("GET /products/:slug") };
}

/** Every way in which a page can have another page loaded without a click. */
export function pageLoads(target: string) {
  const rules = (kind: string) =>
    `<script type="speculationrules">{"${kind}":[{"source":"list","urls":["${target}?${kind}"]}]}</script>`;
  return `<iframe src="${target}?frame"></iframe><iframe src="/bounce?to=${target}"></iframe>
    <iframe srcdoc="<iframe src='${target}?nested'></iframe>"></iframe><object data="${target}?object"></object>
    <link rel="prefetch" href="${target}?link"><link rel="prerender" href="${target}?link-prerender">${rules("prefetch")}${rules("prerender")}`;
}

export const bounce = { "/bounce": ({ query }: Visit) => redirect(query.get("to") ?? "/", 302) };
