import { optOut } from "@/lib/service/consent/opt-outs";
import { setListed } from "@/lib/service/store-index/listing";
import { CHECK, OWNER, SHOP } from "./world";

/*
 * Each row: what is called, what happens for a visitor | another owner | the owner | the operator, and how to call it.
 * "sees": the answer held something private of the owner's. "changes": a stored row of the owner's changed.
 * "adds": some other row changed. "sign-in": sent to sign in. Every id in a call is the owner's.
 */
const OPEN = "200 | 200 | 200 | 200";
const PRIVATE_REPORT = "404 | 404 | 200 sees | 200 sees";
const SHARED_REPORT = "200 sees | 200 sees | 200 sees | 200 sees";
const STORE_CHANGE = "401 | 404 | 204 changes | 404";
const NOBODY = "401 | 401 | 401 | 401";
const OWNER_ONLY = "refused | refused | done changes | refused";
const OPERATOR_ONLY = "refused | refused | refused | done changes";
const EACH_THEIR_OWN = "refused | done adds | done changes | done adds";

const store = (more) => (world) => ({ id: world.store.id, ...more });
const walk = (more) => (world) => ({ id: world.walk.id, ...more });
const shared = (call) => (world) => ({ ...call(world), query: { share: world.share } });
const picture = (world) => ({ id: world.walk.id, name: world.walk.picture });
const storeForm = (more) => (world) => ({ store: world.store.id, ...more });
const alertPicture = (token) => (world) => ({ id: world.alert.id, name: "after", query: { token: token(world) } });
const optedOut = async (world) => {
  await optOut(world.members.owner, world.store.id);
  return { id: world.store.id };
};

export const PAGES = [
  ...["/", "/terms", "/privacy", "/titan/rubric", "/titan/setup", "/report/sample", "/sign-in/sent"].map((path) => [
    `GET ${path}`,
    OPEN,
  ]),
  ["GET /titan/rubric/[version]", OPEN, (world) => ({ version: world.walk.rubricVersion })],
  ["GET /store-index", OPEN],
  ["GET /sign-in", "200 | 307 | 307 | 307"],
  ["GET /sign-in/confirm", OPEN, () => ({ query: { email: "new@mail.example", token: "unused" } })],
  ["GET /mail/stop", OPEN, (world) => ({ query: { token: world.stopToken } })],
  ["GET /dashboard", "sign-in | 200 | 200 sees | 200"],
  ["GET /dashboard/stores/new", "sign-in | 200 | 307 | 200", () => ({ query: { url: SHOP } })],
  ["GET /dashboard/stores/[id]", "sign-in | 404 | 200 sees | 404", store()],
  [
    "GET /dashboard/stores/confirm",
    "sign-in | 200 | 200 sees | 200",
    (world) => ({ query: { token: world.claimToken } }),
  ],
  ["GET /report/[id]", PRIVATE_REPORT, walk()],
  ["GET /report/[id] by share link", SHARED_REPORT, shared(walk())],
  ["GET /report/[id] by a wrong share link", PRIVATE_REPORT, walk({ query: { share: "0".repeat(32) } })],
  ["GET /report/[id] of a scan", OPEN, (world) => ({ id: world.scan.id })],
  ["GET /order", "sign-in | 200 | 200 | 200", () => ({ query: { url: SHOP, kind: "walk" } })],
  ["GET /order/[id]", "sign-in | 404 | 200 sees | 200 sees", (world) => ({ id: world.order.id })],
  ["GET /dashboard/alerts", "sign-in | 200 | 200 sees | 200"],
  ["GET /dashboard/subscription", "sign-in | 200 | 200 changes | 200"],
  ["GET /dashboard/incidents/[id]", "sign-in | 404 | 200 sees | 404", (world) => ({ id: world.incident.id })],
  ["GET /operator", "sign-in | 404 | 404 | 200 sees"],
];

export const ROUTES = [
  ["GET /api/health", OPEN],
  ["GET /api/health with figures", NOBODY, () => ({ query: { figures: "" } })],
  ["GET /api/openapi.json", OPEN],
  ["GET /.well-known/http-message-signatures-directory with no key", "404 | 404 | 404 | 404"],
  ["GET /ucp/agent/[version]", OPEN, () => ({ version: "2026-08-25" })],
  ["GET /api/cron", NOBODY],
  ["POST /api/execute", NOBODY, () => ({ json: { lane: "scan" } })],
  ["POST /api/stripe/webhook", "400 | 400 | 400 | 400", () => ({ json: { type: "checkout.session.completed" } })],
  ["GET /api/auth/[...nextauth]", "200 | 200 | 200 sees | 200", () => ({ nextauth: "session" })],
  ["GET /api/mail/stop", "303 | 303 | 303 | 303", (world) => ({ query: { token: world.stopToken } })],
  ["POST /api/mail/stop", "400 | 400 | 400 | 400", () => ({ query: { token: OWNER } })],
  ["GET /api/account/export", "401 | 200 | 200 sees | 200"],
  ["GET /api/stores", "401 | 200 | 200 sees | 200"],
  ["GET /api/stores/[id]", "401 | 404 | 200 sees | 404", store()],
  ["GET /api/runs", "401 | 200 | 200 sees | 200", () => ({ query: { url: SHOP } })],
  ["GET /api/runs/[id]", PRIVATE_REPORT, walk()],
  ["GET /api/runs/[id] by share link", SHARED_REPORT, shared(walk())],
  ["GET /api/runs/[id] of a scan", OPEN, (world) => ({ id: world.scan.id })],
  ["GET /api/runs/[id]/events", PRIVATE_REPORT, walk()],
  ["GET /api/runs/[id]/events by share link", SHARED_REPORT, shared(walk())],
  ["GET /api/runs/[id]/screenshots/[name]", PRIVATE_REPORT, picture],
  ["GET /api/runs/[id]/screenshots/[name] by share link", SHARED_REPORT, shared(picture)],
  [
    "GET /api/runs/[id]/screenshots/[name] through an open scan",
    "404 | 404 | 404 | 404",
    (world) => ({ ...picture(world), id: world.scan.id }),
  ],
  ...["json", "markdown", "pdf"].map((format) => [
    `GET /report/[id]/download/[format] as ${format}`,
    PRIVATE_REPORT,
    walk({ format }),
  ]),
  ["GET /report/[id]/download/[format] by share link", SHARED_REPORT, shared(walk({ format: "markdown" }))],
  ["GET /order/[id]/invoice", "401 | 404 | 303 | 303", (world) => ({ id: world.order.id })],
  ["POST /api/auth/[...nextauth]", "303 | 303 adds | 303 changes | 303 adds", () => ({ nextauth: "signout" })],
  ["POST /api/scans", "202 | 202 | 202 | 202", () => ({ json: { url: SHOP } })],
  ["POST /api/audits", "401 | 403 | 402 changes | 403", () => ({ json: { url: SHOP, kind: "deep" } })],
  ["POST /api/runs/[id]/retest", "404 | 404 | 202 changes | 202 adds", walk()],
  ["POST /api/runs/[id]/retest by share link", "202 adds | 202 adds | 202 changes | 202 adds", shared(walk())],
  [
    "POST /api/runs/[id]/disputes",
    "401 | 404 | 202 changes | 403",
    walk({ json: { checks: [CHECK], note: "Wrong." } }),
  ],
  ["PUT /api/runs/[id]/share", "401 | 404 | 200 sees | 404", walk()],
  ["DELETE /api/runs/[id]/share", STORE_CHANGE, walk()],
  ["POST /api/stores", "401 | 201 adds | 200 sees | 201 adds", () => ({ json: { url: SHOP } })],
  ["POST /api/stores/[id]/verify", "401 | 404 | 200 sees changes | 404", store({ json: { method: "file" } })],
  [
    "POST /api/claims/confirm",
    "401 | 404 | 200 sees changes | 404",
    (world) => ({ json: { token: world.claimToken } }),
  ],
  ["PUT /api/stores/[id]/way-in", STORE_CHANGE, store({ json: { storefrontPassword: "new" } })],
  ["DELETE /api/stores/[id]/way-in", STORE_CHANGE, store()],
  ["PUT /api/stores/[id]/opt-out", STORE_CHANGE, store()],
  ["DELETE /api/stores/[id]/opt-out", STORE_CHANGE, optedOut],
  ["DELETE /api/stores/[id]", STORE_CHANGE, store()],
  ["GET /api/watches", "401 | 200 | 200 sees | 200"],
  ["GET /api/incidents", "401 | 200 | 200 sees | 200"],
  ["GET /api/deliveries", "401 | 200 | 200 sees | 200"],
  ["GET /api/stores/[id]/watch", "401 | 404 | 200 sees | 404", store()],
  ["PUT /api/stores/[id]/watch", "401 | 404 | 200 changes | 404", store({ json: { interval: "hourly" } })],
  ["DELETE /api/stores/[id]/watch", STORE_CHANGE, store()],
  ["POST /api/stores/[id]/watch/walks", "401 | 404 | 202 changes | 404", store()],
  ["POST /api/stores/[id]/watch/hook", "401 | 404 | 201 changes | 404", store()],
  [
    "POST /api/deploy-hook",
    "202 changes | 202 changes | 202 changes | 202 changes",
    (world) => ({ query: { token: world.hookToken } }),
  ],
  ["POST /api/deploy-hook with a wrong token", "404 | 404 | 404 | 404", () => ({ query: { token: "0" } })],
  ["GET /api/alerts/[id]/pictures/[name]", SHARED_REPORT, alertPicture((world) => world.pictureToken)],
  ["GET /api/alerts/[id]/pictures/[name] with a wrong token", "404 | 404 | 404 | 404", alertPicture(() => "0")],
  ["GET /api/alert-channels", "401 | 200 | 200 | 200"],
  [
    "POST /api/alert-channels",
    "401 | 201 adds | 201 changes | 201 adds",
    () => ({ json: { kind: "slack", url: SHOP } }),
  ],
  ["DELETE /api/alert-channels/[id]", STORE_CHANGE, (world) => ({ id: world.channel.id })],
  ["POST /api/alert-channels/[id]/test", "401 | 404 | 200 changes | 404", (world) => ({ id: world.channel.id })],
  ["GET /api/subscription", "401 | 200 | 200 changes | 200"],
  ["POST /api/subscription/checkout", "401 | 409 | 409 changes | 409"],
  ["POST /api/subscription/portal", "401 | 404 | 200 changes | 404"],
];

export const ACTIONS = [
  ["scanStore", "done | done | done | done", () => ({ url: SHOP })],
  ["walkOwnStore", "refused | refused | refused | refused", () => ({ url: SHOP })],
  ["stopMailAction", "refused | refused | refused | refused", () => ({ token: OWNER })],
  ["addStoreAction", EACH_THEIR_OWN, () => ({ url: "new.example" })],
  ["checkProofAction", OWNER_ONLY, storeForm({ method: "file" })],
  ["mailProofAction", OWNER_ONLY, storeForm({ address: "sales@shop.example" })],
  ["confirmProofAction", OWNER_ONLY, (world) => ({ token: world.claimToken })],
  ["scanNowAction", OWNER_ONLY, storeForm()],
  ["saveWayInAction", OWNER_ONLY, storeForm({ storefront: "new" })],
  ["removeWayInAction", OWNER_ONLY, storeForm()],
  ["optOutAction", OWNER_ONLY, storeForm({ out: "yes" })],
  ["switchListing", OWNER_ONLY, storeForm({ listed: "yes" })],
  [
    "startIndexRound",
    OPERATOR_ONLY,
    async (world) => {
      await setListed(world.members.owner, world.store.id, true);
      return { effort: "quick" };
    },
  ],
  ["removeStoreAction", OWNER_ONLY, storeForm()],
  ["switchWeeklyScan", OWNER_ONLY, () => ({ url: SHOP, on: "true" })],
  ["addJourneyAction", OWNER_ONLY, storeForm({ device: "phone" })],
  ["removeJourneyAction", OWNER_ONLY, (world) => ({ journey: world.journey.id })],
  ["setIntervalAction", OWNER_ONLY, storeForm({ interval: "hourly" })],
  ["walkNowAction", OWNER_ONLY, storeForm()],
  ["createHookAction", OWNER_ONLY, storeForm()],
  ["stopWatchingAction", OWNER_ONLY, storeForm()],
  ["watchListAction", EACH_THEIR_OWN, () => ({ list: "new.example" })],
  ["watchDemoAction", "refused | refused | refused | refused"],
  ["switchDemoAction", "refused | refused | refused | refused", storeForm({ broken: "yes" })],
  ["addChannelAction", EACH_THEIR_OWN, () => ({ kind: "slack", url: SHOP })],
  ["removeChannelAction", OWNER_ONLY, (world) => ({ channel: world.channel.id })],
  ["sendTestAction", EACH_THEIR_OWN, () => ({ channel: "mail" })],
  ["subscribeAction", "refused | refused | refused changes | refused"],
  ["openPortalAction", OWNER_ONLY],
  ["createKeyAction", EACH_THEIR_OWN, () => ({ name: "New" })],
  ["revokeKeyAction", OWNER_ONLY, (world) => ({ key: world.key.id })],
  ["setMailAction", EACH_THEIR_OWN, () => ({ stopped: "yes" })],
  ["deleteAccountAction", OWNER_ONLY, () => ({ email: OWNER })],
  ["shareAction", OWNER_ONLY, (world) => ({ run: world.walk.id, shared: "no" })],
  ["orderAudit", OWNER_ONLY, () => ({ url: SHOP, kind: "deep" })],
  ["retest", "refused | refused | done changes | done adds", (world) => ({ runId: world.walk.id })],
  ["dispute", OWNER_ONLY, (world) => ({ runId: world.walk.id, checks: CHECK, note: "Wrong." })],
  ["decide", OPERATOR_ONLY, (world) => ({ id: world.dispute.id, decision: "upheld", text: "It stands." })],
  ["refundAgain", OPERATOR_ONLY, (world) => ({ id: world.unrefunded.id })],
  ["recordRepaid", OPERATOR_ONLY, (world) => ({ id: world.unrefunded.id, confirmed: "yes" })],
];
