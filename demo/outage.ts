import { page } from "./layout";
import { file, type Reply, type Visit } from "./visit";

/** Answers only where it has a say. */
export type OutageSwitch = (method: string | undefined, visit: Visit) => Reply | undefined;

/** A switch that breaks and mends one shop's checkout, as a bad deploy would. No page links to it. */
export function createOutageSwitch(): OutageSwitch {
  let broken = false;
  return (method, visit) => {
    const { pathname } = visit.url;
    if (pathname === "/demo/checkout") {
      // A PUT, which no other site's page can send.
      if (method === "PUT") broken = visit.form.get("broken") === "true";
      return file("application/json", JSON.stringify({ broken }));
    }
    if (!broken || pathname !== "/checkout") return undefined;
    const content = `<div class="card narrow"><h1>Something went wrong</h1><p class="muted">Error 500. Please try again later.</p></div>`;
    return { ...page(visit, "Server error", content), status: 500 };
  };
}
