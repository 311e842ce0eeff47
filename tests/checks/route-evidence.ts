import { AT, answer, ORIGIN, PRODUCT_URL, ucpManifest } from "./evidence";

export const KETTLE_LINE = { item: { id: "7", title: "Copper Kettle" }, quantity: 1 };
const GOODS = {
  url: PRODUCT_URL,
  name: "Copper Kettle",
  variant_id: "7",
  product_id: null,
  sku: null,
  currency: null,
  country: null,
  sold_out: false,
  options: [],
  others: [],
};
const NO_TRIAL = { asked: true, tools: null, goods: GOODS, ucp: null, webmcp: null };

export function unpressed(changes) {
  const control = { name: "Add to cart", role: "button", box: null, covered_by: null };
  return { log: { unpressed_add: { found: true, control, enabled: true, ...changes } } };
}

/** A checkout that was opened and read back with these lines. */
export function ucpTried(line_items) {
  const exchange = answer("/api/ucp", JSON.stringify({ id: "c", status: "incomplete", line_items }));
  const calls = ["create", "read", "cancel"].map((action) => ({
    action,
    resource: "checkout",
    transport: "rest",
    exchange,
  }));
  const ucp = { not_tried: null, item: { id: "7", is_listed: true }, calls, resume_at: null };
  return { files: { ucp_manifest: ucpManifest() }, routes: { ...NO_TRIAL, ucp } };
}

export function toolCall(purpose, output, more = {}) {
  const quiet = { requests: [], stopped: [], page_changed: false };
  const call = { kind: "call", tool: purpose, purpose, at: AT, input: {}, is_sure: true, ending: "answered" };
  return { ...call, output: JSON.stringify(output), ...quiet, ...more };
}

export function toolsTook(steps) {
  const webmcp = { not_tried: null, wanted: { ids: ["7"], labels: [], others: [] }, steps };
  return {
    routes: {
      ...NO_TRIAL,
      tools: [{ name: "add", description: "", input_schema: null, consequential: false, awaits_person: false }],
      webmcp,
    },
  };
}

/** Two adds, each followed by a cart with these lines, and a handoff. */
export function toolsTried(line_items) {
  const once = [toolCall("add", {}), toolCall("read_cart", { line_items })];
  return toolsTook([...once, ...once, { kind: "arrival", url: `${ORIGIN}/checkout`, found: "handoff", status: null }]);
}
