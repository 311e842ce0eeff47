import type { LiveTask, TaskItem } from "@/lib/run/live-task";
import { nextCheckoutMove } from "./checkout-move";
import type { Controls, ToolResult } from "./harness";
import type { ToolName } from "./tools";

const MAX_CHECKOUT_MOVES = 14;

/** Our own shopper, by rules. Where its rules end, that is our limit and not the store's failure. */
class ScriptedShopper {
  private last: ToolResult | null = null;

  constructor(
    private readonly controls: Controls,
    private readonly task: LiveTask,
  ) {}

  async shop(): Promise<void> {
    const { name, items, dropped } = this.task;
    if (name === "returns_then_buy") await this.readReturns();
    if (name === "cheapest_under_budget") await this.addCheapest();
    else for (const item of [...dropped, ...items]) await this.add(item);
    for (const item of dropped) await this.must("set_quantity", { product: item.name, quantity: 0 });
    for (const item of items) if (item.quantity > 1) await this.raise(item);
    await this.must("go_to_checkout");
    await this.checkOut();
  }

  private async use(tool: ToolName, input?: unknown): Promise<ToolResult> {
    this.last = await this.controls.use(tool, input);
    return this.last;
  }

  /** Once the run is over the harness refuses all, so the story needs no branch for it. */
  private async must(tool: ToolName, input?: unknown): Promise<void> {
    const { refused, summary } = await this.use(tool, input);
    if (refused) this.controls.giveUp("our_limit", summary);
  }

  private async add({ url, options }: TaskItem): Promise<void> {
    await this.must("open", { url });
    await this.must("add_to_cart", { options: options.map(({ name, value }) => ({ name, value })) });
  }

  /** Where a cart's line cannot be changed, the item is added again. */
  private async raise(item: TaskItem): Promise<void> {
    const { refused } = await this.use("set_quantity", { product: item.name, quantity: item.quantity });
    for (let held = 1; refused && held < item.quantity; held += 1) await this.add(item);
  }

  private async readReturns(): Promise<void> {
    const url = this.task.returns_url;
    if (url) await this.must("open", { url });
    else await this.use("ask_person", { question: "I found no returns policy. Shall I buy it all the same?" });
  }

  private async addCheapest(): Promise<void> {
    const { urls = [], budget = "0" } = this.task.shortlist ?? {};
    const offers: { url: string; price: number }[] = [];
    for (const url of urls) {
      await this.must("open", { url });
      offers.push({ url, price: Number(this.controls.sight().product?.price ?? Number.NaN) });
    }
    const [best] = offers.filter(({ price }) => price <= Number(budget)).sort((a, b) => a.price - b.price);
    if (!best) return this.controls.giveUp("our_limit", "We read no price within the budget.");
    if (best !== offers.at(-1)) await this.must("open", { url: best.url });
    await this.must("add_to_cart");
  }

  private async checkOut(): Promise<void> {
    const tried = new Set<string>();
    for (let moves = 0; moves < MAX_CHECKOUT_MOVES && !this.last?.isOver; moves += 1) {
      const move = nextCheckoutMove(this.controls.sight(), tried);
      if (!move) break;
      await this.use(move.tool, move.input);
    }
    if (this.last?.isOver) return;
    const { fields, controls } = this.controls.sight();
    const unfilled = fields.filter(
      ({ isRequired, isFilled, fits, label }) => isRequired && !isFilled && !fits && label !== "",
    );
    const hasWayOn = controls.some(({ meaning }) => meaning === "forward");
    const said = this.last?.summary;
    for (const { label } of hasWayOn ? unfilled.slice(0, 3) : [])
      await this.use("ask_person", { question: `What shall I give for “${label}”?` });
    const detail = hasWayOn
      ? `The checkout did not go on with our test details. ${said}`
      : "We know none of the checkout's controls as a step forward, so we pressed none.";
    this.controls.giveUp("our_limit", detail);
  }
}

export function driveByRules(controls: Controls, task: LiveTask): Promise<void> {
  return new ScriptedShopper(controls, task).shop();
}
