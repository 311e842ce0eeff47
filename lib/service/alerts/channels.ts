import { randomBytes } from "node:crypto";
import { db, lock, transaction } from "@/lib/service/database/client";
import type { AlertChannel } from "@/lib/service/database/generated/client";
import { ServiceError } from "@/lib/service/errors";
import { isId, newId } from "@/lib/service/ids";
import { takeLimit } from "@/lib/service/limits";
import { settings } from "@/lib/service/settings";
import { HOUR } from "@/lib/service/time";
import type { Member } from "@/lib/service/viewers/viewer";
import { openChannel, sealChannel } from "./channel-secrets";
import { listDeliveries } from "./list-deliveries";
import type { AlertMessage } from "./message";
import { checkAddress, isOwnHost } from "./post";
import { raiseAlertAt } from "./raise";
import { type ChannelRequest, type ChannelView, type DeliveryView, MAILBOX, type NewChannel } from "./schemas";

const MOST_CHANNELS = 10;
const TESTS_PER_HOUR = 20;

function viewOf({ id, kind, host, createdAt }: AlertChannel): ChannelView {
  return { id, kind, host, created_at: createdAt.toISOString() };
}

function channelNotFound(): ServiceError {
  return new ServiceError(404, "channel_not_found", "You have no webhook with this id.");
}

/** The guard is asked again for every delivery. Asking here too tells the owner at once. */
async function receiverAt(typed: string, email: string): Promise<URL> {
  const url = /^https?:\/\/\S+$/i.test(typed) ? URL.parse(typed) : null;
  const refuse = (message: string): ServiceError => new ServiceError(400, "invalid_address", message);
  if (!url) throw refuse("Give the receiver's whole address, such as https://hooks.example.com/alerts.");
  if (url.username || url.password)
    throw refuse("Leave the name and password out of the address: they would not be sent.");
  const failure = await checkAddress(url, email);
  if (failure)
    throw new ServiceError(400, failure.kind === "dns" ? "invalid_address" : "private_address", failure.message);
  if (url.protocol === "http:" && !settings().local && !isOwnHost(url, email)) {
    throw refuse("Use an https address, so that nobody on the way can read your alerts.");
  }
  return url;
}

export async function addChannel({ userId, email }: Member, { kind, url: typed }: ChannelRequest): Promise<NewChannel> {
  const { href: url, host } = await receiverAt(typed, email);
  const [id, secret] = [newId(), `whsec_${randomBytes(32).toString("base64")}`];
  const channel = await transaction(async (tx) => {
    await lock(tx, `channels:${userId}`);
    const others = await tx.alertChannel.findMany({ where: { userId } });
    if (others.some((other) => openChannel(other)?.url === url)) {
      throw new ServiceError(409, "channel_exists", "Your alerts go to this address already.");
    }
    if (others.length >= MOST_CHANNELS) {
      throw new ServiceError(
        409,
        "too_many_channels",
        `An account can have ${MOST_CHANNELS} webhooks. Remove one first.`,
      );
    }
    return tx.alertChannel.create({ data: { id, userId, kind, host, sealed: sealChannel(id, { url, secret }) } });
  });
  return { ...viewOf(channel), secret: kind === "webhook" ? secret : null };
}

export async function listChannels({ userId }: Member): Promise<ChannelView[]> {
  return (await db().alertChannel.findMany({ where: { userId }, orderBy: { createdAt: "asc" } })).map(viewOf);
}

export async function removeChannel({ userId }: Member, id: string): Promise<void> {
  const removed = isId(id) && (await db().alertChannel.deleteMany({ where: { id, userId } })).count > 0;
  if (!removed) throw channelNotFound();
}

function testMessage(): AlertMessage {
  return {
    type: "test",
    title: "A test alert from AI Store Shopper",
    paragraphs: [
      ["You asked for this test. It says nothing about any store. Real alerts will arrive here in the same way."],
    ],
    action: { label: "See your alerts", url: `${settings().APP_URL}/dashboard/alerts` },
    pictures: [],
    walk: null,
    incident: null,
  };
}

/** Sends a test the way that a real alert goes, and returns how it went. */
export async function sendTest(member: Member, channelId: string): Promise<DeliveryView> {
  const { userId } = member;
  const isTheirs = isId(channelId) && (await db().alertChannel.count({ where: { id: channelId, userId } })) > 0;
  if (!isTheirs && channelId !== MAILBOX) throw channelNotFound();
  const refusal = `An account can send ${TESTS_PER_HOUR} tests an hour.`;
  await takeLimit({ key: `test-alert:${userId}`, limit: TESTS_PER_HOUR, windowMs: HOUR, refusal });
  const [id] = await transaction((tx) => raiseAlertAt(tx, userId, testMessage(), [isTheirs ? channelId : null]));
  const [delivery] = await listDeliveries(member, { id });
  if (!delivery) throw channelNotFound();
  return delivery;
}
