import { CONFORMANCE_CHECKS, protocolSummaries } from "@/lib/checks/deep/conformance";
import { gatherProtocols } from "@/lib/engine/protocols/gather";
import { openSession } from "@/lib/engine/session";
import { blobNamesIn } from "@/lib/run/blobs";
import { protocolEvidenceSchema } from "@/lib/run/protocol-evidence";
import { openStore } from "../support/open-store";
import { localRunOptions } from "../support/run-options";
import { merchant } from "./merchant";

const MUG = {
  name: "Enamel Mug",
  currency: "USD",
  available: true,
  sku: null,
  variants: [{ id: "101", available: true }],
};

/** A merchant on loopback, and an audit of it that has come as far as the protocols. */
export async function openMerchant(test, settings = {}, runOptions = {}) {
  const { log, overrides } = merchant(settings);
  const store = await openStore(test, { ...overrides, robots: settings.robots ?? null });
  const options = localRunOptions(runOptions);
  const session = await openSession(store.url, "deep", options);
  test.onTestFinished(session.close);
  const audit = { session, options, walk: { home_url: store.url } };

  async function probe() {
    const protocols = protocolEvidenceSchema.parse(await gatherProtocols(audit, [MUG]));
    const names = [...blobNamesIn(protocols)];
    const blobs = new Map(await Promise.all(names.map(async (name) => [name, await options.blobs.get(name)])));
    const facts = { evidence: { home_url: store.url, protocols }, readBlob: (name) => blobs.get(name) };
    const verdicts = Object.fromEntries(CONFORMANCE_CHECKS.map(({ id, run }) => [id, run(facts)]));
    const having = (result) => Object.keys(verdicts).filter((id) => verdicts[id]?.result === result);
    const summaries = Object.fromEntries(protocolSummaries(facts).map((summary) => [summary.protocol, summary]));
    return { protocols, blobs, verdicts, having, summaries };
  }
  return { log, store, audit, probe, leftOpen: () => log.sessions.filter(({ isCancelled }) => !isCancelled) };
}
