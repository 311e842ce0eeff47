export const $ = (selector) => document.querySelector(selector);

/** Listens on the document, so that it also holds for elements that are drawn later. */
export function on(type, selector, handle) {
  document.addEventListener(type, (event) => {
    const element = event.target.closest?.(selector);
    if (element) handle(element, event);
  });
}

async function read(response) {
  if (!response.ok) throw new Error(`Request failed with status ${response.status}`);
  return response.headers.get("content-type").includes("json") ? response.json() : response.text();
}

export const get = (url) => fetch(url).then(read);

/** Sends a form element as form data, and anything else as JSON. */
export function post(url, data = {}, method = "POST") {
  if (data instanceof HTMLFormElement) return fetch(url, { method, body: new FormData(data) }).then(read);
  return fetch(url, { method, headers: { "content-type": "application/json" }, body: JSON.stringify(data) }).then(read);
}

/** Logs an answer to a "cookies" or "age" question. It is a GET, so that no guard against writes hides it. */
export const answered = (question) => fetch(`/_answered/${question}`, { keepalive: true });
