import { isHomeUrl } from "@/lib/extract/page-address";
import { SIGN_OF_TOOLS } from "@/lib/extract/protocols/tool-output";
import type { StoreFiles } from "@/lib/run/evidence";
import type { Goods, RouteEvidence } from "@/lib/run/route-evidence";
import type { WalkLog } from "@/lib/run/walk-evidence";
import { type GuardedBrowser, lock, unlock } from "@/lib/shopper/browser/guarded-browser";
import { goTo } from "@/lib/shopper/browser/hands";
import { awaitTools, listTools } from "@/lib/shopper/webmcp/page-tools";
import type { RunOptions } from "../options";
import type { Session } from "../session";
import { bodiesOf, goodsAt } from "./goods";
import { TRIAL_LIMIT_MS } from "./limits";
import { type Sought, tryUcp } from "./try-ucp";
import { tryWebMcp } from "./try-webmcp";

const LATE_TOOLS_MS = 3000;

/** Notes the routes that a store declares besides the browser, and where that was asked for, shops through them. */
export class RouteTrial {
  readonly evidence: RouteEvidence;

  constructor(
    private readonly session: Session,
    private readonly options: RunOptions,
  ) {
    this.evidence = { asked: options.tryRoutes === true, tools: null, goods: null, ucp: null, webmcp: null };
  }

  /** With the tab on a product's page. It calls nothing. */
  async look(browser: GuardedBrowser): Promise<void> {
    this.evidence.tools = await listTools(browser);
  }

  /** After the walk's journey, with its product and variant. */
  async try(browser: GuardedBrowser, log: WalkLog, files: Promise<StoreFiles>): Promise<void> {
    const { session, options, evidence } = this;
    if (!evidence.asked) return;
    const lastStartAt = Date.now() + (TRIAL_LIMIT_MS * 2) / 3;
    const visit = log.visits[log.find?.product_visit ?? -1];
    const goods = await goodsAt(session, visit, this.wantedOptions(log));
    const mayHaveTools = (await bodiesOf(session, visit)).some((body) =>
      SIGN_OF_TOOLS.test(Buffer.from(body).toString("latin1")),
    );
    evidence.goods = goods;
    const sought = this.soughtFor(goods, log);
    const caller = { session, options, country: goods?.country ?? null };
    const byTools = async (): Promise<void> => {
      if (mayHaveTools && !evidence.tools?.length) await this.lookAgain(browser, goods?.url);
      if (!evidence.tools?.length) return;
      const unsought = typeof sought === "object" && "unsought" in sought ? sought.unsought : null;
      evidence.webmcp =
        goods && !unsought
          ? await tryWebMcp(session, browser, log, goods, lastStartAt)
          : { not_tried: unsought, wanted: null, steps: [] };
    };
    const byProtocol = async (): Promise<void> => {
      evidence.ucp = await tryUcp(caller, await files, sought);
    };
    // Whatever happens to one, the other ends its sessions.
    const failure = (await Promise.allSettled([byTools(), byProtocol()])).find((ended) => ended.status === "rejected");
    if (failure) throw failure.reason;
  }

  private async lookAgain(browser: GuardedBrowser, url: string | undefined): Promise<void> {
    if (url && browser.page.url() !== url) {
      unlock(browser);
      await goTo(browser, url);
      await browser.loads.untilSettled();
      lock(browser);
    }
    this.evidence.tools = await awaitTools(browser, LATE_TOOLS_MS, (tools) => tools.length > 0);
  }

  private wantedOptions({ add, unpressed_add }: WalkLog): Goods["options"] {
    const named = Object.entries(this.options.variant ?? {}).map(([name, value]) => ({ name, value }));
    const chosen = add?.options ?? unpressed_add?.options ?? [];
    return [
      ...named,
      ...chosen.filter(({ name }) => !named.some((own) => own.name.toLowerCase() === name.toLowerCase())),
    ];
  }

  private soughtFor(goods: Goods | null, { find }: WalkLog): Sought {
    if (goods)
      return goods.sold_out ? { unsought: "The variant that we tested is sold out, so we asked for no cart." } : goods;
    const isFree =
      isHomeUrl(this.session.grant.url) && !this.options.variant && find?.obstacle?.kind !== "robots_closed";
    return isFree ? "any" : { unsought: "We read no product to ask for." };
  }
}
