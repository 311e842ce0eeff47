// To picture a whole page, Chromium shrinks the window to one pixel for a moment. A theme that heard of it would switch
// to its phone layout, and might redraw the very controls that we are about to use.

interface Waiting {
  latest: Map<Element, ResizeObserverEntry>;
  deliver(entries: ResizeObserverEntry[]): void;
}

/** Each observer's last sizes, kept until the window is whole again; null while the page hears everything. */
let putOff: Map<ResizeObserver, Waiting> | null = null;

function swallow(event: Event): void {
  if (putOff) event.stopImmediatePropagation();
}

/** Must run before the store's scripts, so that our listeners come first. */
export function prepareMuffling(): void {
  window.addEventListener("resize", swallow, true);
  window.addEventListener("scroll", swallow, true);
  const { matchMedia } = window;
  window.matchMedia = (query): MediaQueryList => {
    const list = matchMedia.call(window, query);
    list.addEventListener("change", swallow);
    return list;
  };
  window.ResizeObserver = class extends ResizeObserver {
    constructor(report: ResizeObserverCallback) {
      super((entries, observer) => {
        const deliver = (latest: ResizeObserverEntry[]): void => report.call(observer, latest, observer);
        if (!putOff) return deliver(entries);
        const waiting = putOff.get(observer) ?? { latest: new Map(), deliver };
        for (const entry of entries) waiting.latest.set(entry.target, entry);
        putOff.set(observer, waiting);
      });
    }
  };
}

export function muffle(): void {
  putOff ??= new Map();
}

export function unmuffle(): void {
  for (const { latest, deliver } of putOff?.values() ?? []) queueMicrotask(() => deliver([...latest.values()]));
  putOff = null;
}
