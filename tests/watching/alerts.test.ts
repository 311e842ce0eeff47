import { Webhook } from "standardwebhooks";
import { afterAll, beforeAll, beforeEach, describe, expect, it, onTestFinished } from "vitest";
import { addChannel, sendTest } from "@/lib/service/alerts/channels";
import { retryDeliveries } from "@/lib/service/alerts/deliver";
import { listDeliveries } from "@/lib/service/alerts/list-deliveries";
import { readAlertPicture } from "@/lib/service/alerts/pictures";
import { optOut } from "@/lib/service/consent/opt-outs";
import { setMailStopped } from "@/lib/service/mail/stop";
import { dropProcessWide, processWide } from "@/lib/service/process-wide";
import { settings } from "@/lib/service/settings";
import { fromNow, HOUR, MINUTE } from "@/lib/service/time";
import { createMember } from "../support/accounts";
import { startMailServer } from "../support/mail-server";
import { eventually, freePort } from "../support/programs";
import { configure, useHosts, useService } from "../support/service";
import { blocked, reached, startReceiver, walkThrough, watchStore } from "./walks";

let mail = null;
let owner = null;
let store = null;
let hosts = null;
beforeAll(async () => {
  mail = await startMailServer();
});
afterAll(() => mail.close());
useService({ env: () => ({ SMTP_URL: mail.url }) });
beforeEach(async () => {
  owner = await createMember();
  store = await watchStore(owner, "shop.example");
  hosts = {};
  useHosts(hosts);
});

async function openReceiver(answer) {
  const receiver = await startReceiver(answer);
  onTestFinished(receiver.close);
  return receiver;
}

async function channelAt(name, { kind = "webhook", answer = undefined } = {}) {
  const receiver = await openReceiver(answer);
  hosts[name] = receiver.port;
  return Object.assign(receiver, { channel: await addChannel(owner, { kind, url: `http://${name}/hook` }) });
}

const answering = (status, headers) => (response) => response.writeHead(status, headers).end();
const retryAfter = (ms) => retryDeliveries(() => fromNow(ms));
const deliveriesTo = async (to) => (await listDeliveries(owner)).filter((delivery) => delivery.to === to);

describe("a webhook", () => {
  it("is verified by the library, and leads to both pictures while consent holds", async () => {
    const { posts, channel } = await channelAt("hooks.example");
    const [before, , after] = await walkThrough(reached(), blocked(), blocked());
    const { type, data } = new Webhook(channel.secret).verify(posts[0].body, posts[0].headers);
    expect([posts.length, type, data.walk.site, data.walk.run_id]).toEqual([
      1,
      "incident.opened",
      "shop.example",
      after.id,
    ]);
    const read = async (address, token = new URL(address).searchParams.get("token")) => {
      const [, , , id, , name] = new URL(address).pathname.split("/");
      return Buffer.from((await readAlertPicture(id, name, token)).bytes).toString();
    };
    expect([await read(data.pictures.before), await read(data.pictures.after)]).toEqual([before.id, after.id]);
    await expect(read(data.pictures.after, "0".repeat(32))).rejects.toMatchObject({ status: 404 });
    await optOut(owner, store.id);
    await expect(read(data.pictures.after)).rejects.toMatchObject({ status: 404 });
  });

  it("is retried under one id, and its recovery waits its turn", async () => {
    const receiver = await channelAt("hooks.example", { answer: answering(503) });
    await walkThrough(blocked(), blocked());
    receiver.answer = answering(204);
    await walkThrough(reached());
    expect(receiver.posts).toHaveLength(1);
    await Promise.all([retryAfter(MINUTE), retryAfter(MINUTE)]);
    await retryAfter(MINUTE);
    const [first, second] = receiver.posts.map(({ headers }) => headers["webhook-id"]);
    expect(receiver.posts.map(({ body }) => JSON.parse(body).type)).toEqual([
      "incident.opened",
      "incident.opened",
      "incident.closed",
    ]);
    expect(second).toBe(first);
    expect(await deliveriesTo("hooks.example")).toMatchObject([
      { attempts: 1 },
      { id: first, state: "delivered", attempts: 2 },
    ]);
  });

  it("is given up after a day, and at once when the receiver is gone", async () => {
    await channelAt("down.example", { answer: answering(500) });
    const gone = await channelAt("gone.example", { answer: answering(410) });
    await walkThrough(blocked(), blocked());
    await retryAfter(23 * HOUR);
    expect(await deliveriesTo("down.example")).toMatchObject([
      { state: "pending", result: "The receiver answered 500." },
    ]);
    await retryAfter(24 * HOUR);
    expect(await deliveriesTo("down.example")).toMatchObject([{ state: "failed", next_attempt_at: null }]);
    expect(gone.posts).toHaveLength(1);
  });

  it("that hangs holds up no other alert", async () => {
    const arrivedMeanwhile = [];
    const hang = (response) =>
      response.on("close", () => arrivedMeanwhile.push(posts.length, mail.to(owner.email).length));
    await channelAt("hangs.example", { answer: hang });
    const { posts } = await channelAt("hooks.example");
    await walkThrough(blocked(), blocked());
    await eventually(() => arrivedMeanwhile.length > 0);
    expect(arrivedMeanwhile).toEqual([1, 1]);
    expect(await deliveriesTo("hangs.example")).toMatchObject([
      { state: "pending", result: expect.stringContaining("within 10 seconds") },
    ]);
  });
});

describe("a private address", () => {
  it("is refused when it is added, unless the operator lists it", async () => {
    const { origin, host, port, connections } = await openReceiver();
    for (const url of [origin, `http://localhost:${port}/`]) {
      await expect(addChannel(owner, { kind: "webhook", url })).rejects.toThrow("is a private or reserved address");
    }
    expect(connections()).toBe(0);
    configure({ OWN_STORES: host });
    expect((await sendTest(owner, (await addChannel(owner, { kind: "webhook", url: origin })).id)).state).toBe(
      "delivered",
    );
  });

  it("is refused behind a redirect, and when a name comes to stand for one", async () => {
    const inner = await openReceiver();
    const { channel } = await channelAt("hooks.example", { answer: answering(307, { location: inner.origin }) });
    expect((await sendTest(owner, channel.id)).result).toMatch(/redirects.*is a private or reserved address/);
    const turning = await addChannel(owner, { kind: "slack", url: `http://hooks.example:${inner.port}/` });
    dropProcessWide("network");
    processWide("network", () => ({
      resolve: async () => ["127.0.0.1"],
      route: () => ({ address: "127.0.0.1", port: inner.port }),
    }));
    expect((await sendTest(owner, turning.id)).result).toContain("is a private or reserved address");
    expect(inner.connections()).toBe(0);
  });
});

it.each([
  ["hooks.example/alerts", "whole address"],
  ["ftp://hooks.example/", "whole address"],
  ["https://me:secret@hooks.example/", "name and password"],
  ["https://unknown.example/", "could not be found in DNS"],
])("%s is refused, with the cause", async (url, cause) => {
  await expect(addChannel(owner, { kind: "slack", url })).rejects.toThrow(cause);
});

it("a store's words stay text in a mail, a webhook and Slack", async () => {
  const [webhook, slack] = [await channelAt("hooks.example"), await channelAt("slack.example", { kind: "slack" })];
  const words = `<img src=x> <!channel> <https://x.example|pay> *now*\r\nBcc: x\u001b[31m\0\ud83d ${"&".repeat(3000)}`;
  await walkThrough(blocked(words), blocked(words));
  const [{ html, text }] = mail.to(owner.email);
  expect(html).toContain("&lt;img src=x&gt;");
  for (const said of [text, JSON.parse(webhook.posts[0].body).data.text])
    expect(said).toContain("<https://x.example|pay> *now* Bcc: x[31m &");
  expect(slack.posts[0].body).not.toMatch(/<!channel|<img|<https:\/\/x/);
  const quoting = JSON.parse(slack.posts[0].body).blocks.find((block) => block.text.text.includes("!channel")).text;
  expect(quoting).toMatchObject({ type: "plain_text", text: expect.stringMatching(/&lt;!channel&gt;.*&amp;…$/) });
  expect(quoting.text.length).toBeLessThanOrEqual(3000);
});

it("Slack gets the pictures as images, and as links once it has turned those down", async () => {
  const slack = await channelAt("slack.example", { kind: "slack", answer: answering(400) });
  const { DATABASE_URL } = settings();
  const operator = { OPERATOR_NAME: "O", OPERATOR_CONTACT: "o@shopper.example", OPERATOR_EMAILS: "o@shopper.example" };
  configure({ ...operator, DATABASE_URL, APP_URL: "https://shopper.example", MAIL_FROM: "o@shopper.example" });
  await walkThrough(reached(), blocked(), blocked());
  await retryAfter(MINUTE);
  const images = slack.posts.map(({ body }) => JSON.parse(body).blocks.filter(({ type }) => type === "image").length);
  expect(images).toEqual([2, 0]);
  expect(slack.posts[1].body.match(/<https:\/\/shopper\.example\/api\/alerts\//g)).toHaveLength(2);
});

it("a mail waits out its server's outage, and is not sent to someone who stopped our mail", async () => {
  configure({ SMTP_URL: `smtp://127.0.0.1:${await freePort()}` });
  await walkThrough(blocked(), blocked());
  configure();
  await retryAfter(MINUTE);
  const [{ id, state }] = await deliveriesTo(owner.email);
  expect([state, mail.to(owner.email).map(({ messageId }) => messageId)]).toEqual(["delivered", [`<${id}@localhost>`]]);
  await setMailStopped(owner.email, true);
  expect(await sendTest(owner, "mail")).toMatchObject({
    state: "failed",
    result: "Not sent: you have stopped our mail.",
  });
});
