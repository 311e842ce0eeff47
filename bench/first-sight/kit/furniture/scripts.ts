import { inline } from "./piece";

/** Inserted just before `</body>`, with nothing of their own to see. */
export const SCRIPTS: Record<string, string> = {
  analytics: inline(`
    const track = (event, detail) => {
      const body = JSON.stringify({ event, detail, page: location.pathname });
      navigator.sendBeacon("/_apps/analytics/collect", new Blob([body], { type: "application/json" }));
    };
    track("page_view");
    new Image().src = "/_apps/pixel/tr?ev=PageView&t=" + Date.now();
    document.addEventListener("click", ({ target }) => track("click", target.textContent?.trim().slice(0, 40)), true);
    addEventListener("pagehide", () => track("page_leave"));
    setInterval(() => track("heartbeat"), 5000);`),

  sessionReplay: inline(`
    let events = [];
    const record = (type) => events.push({ type, at: Math.round(performance.now()) });
    for (const type of ["pointermove", "click", "scroll", "input"])
      addEventListener(type, () => record(type), { capture: true, passive: true });
    new MutationObserver(() => record("mutation")).observe(document.body, { childList: true, attributes: true, subtree: true });
    setInterval(() => {
      if (events.length === 0) return;
      const request = new XMLHttpRequest();
      request.open("POST", "/_apps/replay/ingest");
      request.setRequestHeader("content-type", "application/json");
      request.send(JSON.stringify({ events }));
      events = [];
    }, 1000);`),

  requestMonitor: inline(`
    const { fetch: plainFetch } = window, { open } = XMLHttpRequest.prototype;
    const report = (url, status) => {
      if (String(url).includes("/_apps/")) return;
      const body = new URLSearchParams({ url, status });
      plainFetch("/_apps/monitor/spans", { method: "POST", body, keepalive: true }).catch(() => {});
    };
    window.fetch = async (...request) => {
      const response = await plainFetch(...request);
      report(response.url, response.status);
      return response;
    };
    XMLHttpRequest.prototype.open = function (...request) {
      this.addEventListener("load", () => report(request[1], this.status), { once: true });
      return open.apply(this, request);
    };`),

  // What an uninstalled app leaves in a theme. Its requests fail and it complains, but it throws nothing.
  abandonedApp: `<script async src="/_apps/status/404/upsell/loader.js"></script>${inline(`
    fetch("/_apps/status/401/upsell/settings")
      .then(({ status }) => console.error("[Upsell] Could not load the shop's settings:", status), () => {});
    document.addEventListener("click", () => {
      fetch("/_apps/status/500/upsell/events", { method: "POST" }).catch(() => {});
    });`)}`,

  themeMotion: `<style>
    html { scroll-behavior: smooth }
    :where(a, button, input, select) { transition: all .3s ease }
    body { animation: fx-fade-in .6s ease-out }
    @keyframes fx-fade-in { from { opacity: 0 } }
  </style>`,
};
