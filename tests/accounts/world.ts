import { addChannel } from "@/lib/service/alerts/channels";
import { pictureUrl } from "@/lib/service/alerts/pictures";
import { createKey } from "@/lib/service/api-keys";
import { mailClaimLink } from "@/lib/service/claims/by-mail";
import { db } from "@/lib/service/database/client";
import { newId } from "@/lib/service/ids";
import { mailStopToken } from "@/lib/service/mail/stop";
import { placeOrder } from "@/lib/service/orders/place";
import { shareRun } from "@/lib/service/reports/share";
import { pendingBlobs } from "@/lib/service/storage/run-blobs";
import { saveWayIn } from "@/lib/service/stores/way-in";
import { subscribe } from "@/lib/service/subscription/buy";
import { refreshSubscription } from "@/lib/service/subscription/view";
import { setWatch } from "@/lib/service/watches/manage";
import { createHook } from "@/lib/service/watches/walk-now";
import { move } from "../report/runs";
import { plainStore, startStore, text } from "../stores/kit";
import { createMember, giveClaim } from "../support/accounts";
import { startApp } from "../support/app";
import { linkIn, startMailServer } from "../support/mail-server";
import { startStripe } from "../support/stripe/server";
import { saveRun } from "./runs";

export const SHOP = "http://shop.example/";
export const OWNER = "owner@mail.example";
export const OPERATOR = "operator@mail.example";
export const CHECK = "add_to_cart_succeeds";
/** Stands in everything that is the owner's alone, so that a leak can be seen in any answer. */
export const PRIVATE = "hushhush";

const PIXEL = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8/x8AAwMCAO+ip1sAAAAASUVORK5CYII=";

export type Servers = Awaited<ReturnType<typeof startServers>>;
export type World = Awaited<ReturnType<typeof seedWorld>>;

/** The built app with mail, Stripe and one store, all on loopback. No worker runs, so nothing changes by itself. */
export async function startServers() {
  const [mail, stripe, shop] = await Promise.all([startMailServer(), startStripe(), startStore(plainStore())]);
  const app = await startApp({
    worker: false,
    env: { ...stripe.env, SMTP_URL: mail.url, OPERATOR_EMAILS: OPERATOR, CRON_SECRET: newId() },
    hosts: { "shop.example": Number(new URL(shop.url).port) },
  });
  const publish = (token) => shop.change({ routes: { "/.well-known/ai-store-shopper.txt": () => text(token) } });
  const close = () => Promise.all([app, mail, stripe, shop].map((server) => server.close()));
  return { app, mail, stripe, publish, close };
}

/** An owner with one of everything, another owner with a store of their own, and the operator. */
export async function seedWorld({ mail, stripe, publish }) {
  const [owner, other, operator] = await Promise.all(
    [OWNER, "other@mail.example", OPERATOR].map((to) => createMember(to)),
  );
  const [store] = await Promise.all([giveClaim(owner, SHOP), giveClaim(other, "other.example")]);
  const { userId } = owner;
  publish(store.token);
  await saveWayIn(owner, store.id, { storefrontPassword: "open-sesame" });
  await mailClaimLink(owner, store.id, "admin@shop.example");
  const key = await createKey(owner, `CI ${PRIVATE}`);

  const order = await paidOrder(owner, stripe, `Is ${PRIVATE} in stock?`, { delivered: true });
  const [walk, disputed] = [await saveWalk(userId, order.id), await saveWalk(userId, order.id)];
  const dispute = { id: newId(), runId: disputed.id, userId, checkIds: [CHECK], note: `It works, ${PRIVATE}.` };
  return {
    members: { owner, other, operator },
    ...(await seedWatch(owner, store, walk, stripe)),
    store,
    order,
    walk,
    key: { secret: key, ...(await db().apiKey.findFirst()) },
    scan: await saveRun(),
    dispute: await db().dispute.create({ data: dispute }),
    unrefunded: await paidOrder(owner, stripe, "Is it oak?", { delivered: false, refundState: "failed" }),
    share: new URL(await shareRun(owner, walk.id)).searchParams.get("share"),
    claimToken: new URL(linkIn(await mail.waitFor("admin@shop.example"))).searchParams.get("token"),
    stopToken: mailStopToken(OWNER),
  };
}

/** A paid watch of two journeys, with an incident, its alert and a webhook. */
async function seedWatch(owner, store, walk, stripe) {
  const { userId } = owner;
  await setWatch(owner, store.id, { interval: "daily", journeys: [{ url: `/${PRIVATE}` }, {}] });
  stripe.billing.subscribe((await subscribe(owner)).split("/").pop());
  await refreshSubscription(owner);
  const journey = await db().journey.findFirst({ orderBy: { number: "asc" } });
  const runs = { firstRunId: walk.id, confirmingRunId: walk.id };
  const incident = await db().incident.create({
    data: { id: newId(), journeyId: journey.id, headline: PRIVATE, startedAt: new Date(), ...runs },
  });
  const channel = await addChannel(owner, { kind: "webhook", url: `${SHOP}hook` });
  const pictures = [{ name: "after", caption: "Blocked", runId: walk.id, blob: walk.picture }];
  const action = { label: "See", url: SHOP };
  const message = { type: "test", title: PRIVATE, paragraphs: [], action, pictures, walk: null, incident: null };
  const alert = await db().alert.create({
    data: { id: newId(), userId, message, deliveries: { create: { id: newId() } } },
  });
  const tokenIn = (url) => new URL(url).searchParams.get("token");
  const tokens = {
    hookToken: tokenIn(await createHook(owner, store.id)),
    pictureToken: tokenIn(pictureUrl(alert.id, "after")),
  };
  return { journey, incident, channel, alert, ...tokens };
}

async function paidOrder(owner, stripe, question, outcome) {
  const { orderId: id } = await placeOrder(owner, { url: SHOP, kind: "walk", question });
  const payment = stripe.ledger.pay((await db().order.findUnique({ where: { id } })).sessionId);
  return db().order.update({
    where: { id },
    data: { state: "paid", paymentId: payment.id, startedAt: new Date(), ...outcome },
  });
}

async function saveWalk(userId, orderId) {
  const id = newId();
  const blobs = pendingBlobs(id);
  const picture = await blobs.put(Buffer.from(PIXEL, "base64"), "png");
  const journey = {
    reached: "product",
    stopped_by: "none",
    stop: null,
    steps: [move("open", 1, { screenshot: picture })],
  };
  const results = { [CHECK]: { evidence: `The cart stayed empty, ${PRIVATE}.` } };
  const run = await saveRun({ id, engine: "walk", userId, orderId, results, fields: { journey }, eventCount: 1 });
  await blobs.flush();
  await db().runEvent.create({
    data: { runId: id, number: 1, event: { step: "find", message: PRIVATE, at: new Date() } },
  });
  return { ...run, picture };
}
