import { parseStoreAddress } from "@/lib/consent/store-address";
import { db, transaction } from "@/lib/service/database/client";
import type { ClaimLink, Store } from "@/lib/service/database/generated/client";
import { parseInput, ServiceError } from "@/lib/service/errors";
import { newId } from "@/lib/service/ids";
import { takeLimit } from "@/lib/service/limits";
import { log } from "@/lib/service/log";
import { mailAddressSchema } from "@/lib/service/mail/address";
import { type Mail, sendMail } from "@/lib/service/mail/send";
import { hashToken } from "@/lib/service/security/secrets";
import { settings } from "@/lib/service/settings";
import { requireStore } from "@/lib/service/stores/find";
import { DAY, fromNow, HOUR } from "@/lib/service/time";
import type { Member } from "@/lib/service/viewers/viewer";
import { mailboxProof } from "./proofs/mailbox";
import { type Proof, recordClaim } from "./standing";

const LINK_DAYS = 3;
const CLAIM_LASTS = 365 * DAY;
const MAILS_PER_HOUR = { address: 5, user: 50 };

/** Mails a link to an address at the store's domain, and returns that address. */
export async function mailClaimLink(member: Member, storeId: string, typedAddress: string): Promise<string> {
  const store = await requireStore(member, storeId);
  const address = parseInput(mailAddressSchema, typedAddress);
  proofBy(address, store);
  const limit = { windowMs: HOUR, refusal: "Too many of these mails were asked for." };
  await takeLimit({ ...limit, key: `claim-mail:user:${member.userId}`, limit: MAILS_PER_HOUR.user });
  await takeLimit({ ...limit, key: `claim-mail:address:${address}`, limit: MAILS_PER_HOUR.address });

  const token = newId();
  const expiresAt = fromNow(LINK_DAYS * DAY);
  await db().claimLink.create({ data: { hash: hashToken(token), storeId, address, expiresAt } });
  const outcome = await sendMail(claimMail(member, store, address, token)).catch((err: unknown) => {
    log.error({ err, storeId }, "A claim mail was not sent");
    throw new ServiceError(
      502,
      "mail_not_sent",
      `We could not send mail to ${address}. Check it, or use another proof.`,
    );
  });
  if (outcome === "sent") return address;
  throw new ServiceError(422, "mail_stopped", `${address} has stopped our mail. Use another address or another proof.`);
}

/** Null unless the link is unused, in date and this member's own. Looking uses nothing up. */
export function findClaimLink({ userId }: Member, token: string): Promise<(ClaimLink & { store: Store }) | null> {
  const where = { hash: hashToken(token), expiresAt: { gt: new Date() }, store: { userId } };
  return db().claimLink.findFirst({ where, include: { store: true } });
}

/** Returns the id of the store that is now claimed. */
export async function confirmClaimLink(member: Member, token: string): Promise<string> {
  const link = await findClaimLink(member, token);
  return transaction(async (tx) => {
    if (!link || (await tx.claimLink.deleteMany({ where: { hash: link.hash } })).count === 0) {
      throw new ServiceError(404, "link_not_valid", "This link is used, expired, or was asked for by another account.");
    }
    await recordClaim(link.storeId, { ...proofBy(link.address, link.store), expiresAt: fromNow(CLAIM_LASTS) }, tx);
    return link.storeId;
  });
}

function proofBy(address: string, store: Store): Proof {
  const proof = mailboxProof(address, parseStoreAddress(store.url).hostname);
  if ("refusal" in proof) throw new ServiceError(422, "address_proves_nothing", proof.refusal);
  return { ...proof, method: "mail", location: address };
}

function claimMail({ email }: Member, { site }: Store, to: string, token: string): Mail {
  return {
    to,
    kind: to === email ? "requested" : "notice",
    subject: `Confirm that you run ${site}`,
    paragraphs: [
      `${email} wants to verify ${site}. That lets them have our AI shopper browse it, add to its cart and open its checkout. It never pays, and orders only a free test item, if they ask for that.`,
      `The link works for ${LINK_DAYS} days, and only for ${email} while signed in. If they work for you, forward this mail to them. If you do not know them, ignore it.`,
    ],
    action: { label: `Verify ${site}`, url: `${settings().APP_URL}/dashboard/stores/confirm?token=${token}` },
  };
}
