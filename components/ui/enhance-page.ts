const FEEDBACK_MS = 2000;

/** The clipboard API is missing on a page served over plain http from another machine. */
function copyBySelection(text: string): boolean {
  const area = document.createElement("textarea");
  area.value = text;
  area.className = "sr-only";
  document.body.append(area);
  area.select();
  const copied = document.execCommand("copy");
  area.remove();
  return copied;
}

async function copy(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return copyBySelection(text);
  }
}

async function copyOnClick(event: MouseEvent): Promise<void> {
  const button = event.target instanceof Element ? event.target.closest<HTMLElement>("[data-copy]") : null;
  if (!button) return;
  button.dataset.label ??= button.textContent ?? "";
  button.textContent = (await copy(button.dataset.copy ?? "")) ? "Copied" : "Could not copy";
  button.focus();
  setTimeout(() => button.replaceChildren(button.dataset.label ?? ""), FEEDBACK_MS);
}

function openForPrint(): void {
  const closed = [...document.querySelectorAll<HTMLDetailsElement>("details:not([open])")];
  const setOpen = (open: boolean): void => {
    for (const details of closed) details.open = open;
  };
  setOpen(true);
  window.addEventListener("afterprint", () => setOpen(false), { once: true });
}

/** What scripts add to pages that read whole without them. Calling it again changes nothing. */
export function enhancePage(): void {
  document.addEventListener("click", copyOnClick);
  window.addEventListener("beforeprint", openForPrint);
}
