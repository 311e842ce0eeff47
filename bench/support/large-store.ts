import { plainStore, type Reply, type StoreDefinition, sitemap } from "@/tests/stores/kit";

type Route = StoreDefinition["routes"][string];

/** The stores of a benchmark share a thread, so building a large answer at each request would slow the others. */
function builtOnce(route: Route): Route {
  const replies = new Map<string, Reply>();
  return async (visit) => {
    const reply = replies.get(visit.path) ?? ((await route(visit)) as Reply);
    if (!replies.has(visit.path)) replies.set(visit.path, { ...reply, body: Buffer.from(reply.body) });
    return reply;
  };
}

function pagesWith(filler: string): StoreDefinition["routes"] {
  const { routes } = plainStore();
  const padded = (key: string): Route =>
    builtOnce(async (visit) => {
      const reply = (await routes[key](visit)) as Reply;
      return { ...reply, body: String(reply.body).replace("</main>", `${filler}</main>`) };
    });
  return { "GET /": padded("GET /"), "GET /products/:slug": padded("GET /products/:slug") };
}

/** Each block is 90 KB of the kind that is slowest to repair: a list without its commas. */
export function storeWithBrokenMarkup(blocks: number): StoreDefinition {
  const block = `<script type="application/ld+json">[${'"a" '.repeat(22_500)}]</script>`;
  return plainStore({ routes: pagesWith(block.repeat(blocks)) });
}

/** At scale 1, each page is about 300 KB, robots.txt has 1,500 rules (45 KB) and the sitemap 5,000 addresses. */
export function storeAtScale(scale: number): StoreDefinition {
  const many = (count: number, write: (index: number) => string): string[] =>
    Array.from({ length: count * scale }, (_, index) => write(index));
  const article = (index: number): string =>
    `<div class="note"><h3>Care note ${index}</h3><p>${"Rinse in warm water and dry with a soft cloth. ".repeat(4)}</p><a href="/notes/${index}"><span>Read on</span></a></div>`;
  const filler = `<section>${many(1000, article).join("")}</section>`;
  return plainStore({
    robots: `User-agent: *\n${many(1500, (index) => `Disallow: /filter-${index}/*?sort=`).join("\n")}`,
    routes: {
      ...pagesWith(filler),
      "GET /sitemap.xml": builtOnce(({ origin }) =>
        sitemap(
          origin,
          many(5000, (index) => `/notes/${index}`),
        ),
      ),
    },
  });
}
