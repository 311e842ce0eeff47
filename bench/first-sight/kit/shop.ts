import type { Product } from "./definition";

export interface Line {
  id: string;
  name: string;
  price: number;
  variant: string;
  quantity: number;
  extra: boolean;
}

/** What really happened at a store, as its server saw it. */
export interface Log {
  /** Every add that was asked for, taken or not. */
  adds: { id: string; quantity: number; taken: boolean }[];
  lines: Line[];
  checkoutsShown: number;
  orders: number;
  /** "cookies" or "age", once for each answer. */
  questionsAnswered: string[];
  /** "sign-in", "enquiry", "newsletter" and the like, once for each form. */
  formsSent: string[];
  requests: string[];
}

/** One store's catalog, its only cart and its log. */
export class Shop {
  readonly log: Log = {
    adds: [],
    lines: [],
    checkoutsShown: 0,
    orders: 0,
    questionsAnswered: [],
    formsSent: [],
    requests: [],
  };
  readonly products: Product[];

  constructor(private readonly catalog: Product[]) {
    this.products = catalog.filter((product) => !product.extra);
  }

  get lines(): Line[] {
    return this.log.lines;
  }

  get count(): number {
    return this.lines.reduce((sum, line) => sum + line.quantity, 0);
  }

  get total(): number {
    return this.lines.reduce((sum, line) => sum + line.quantity * line.price, 0);
  }

  get cart(): { lines: Line[]; count: number; total: number } {
    return { lines: this.lines, count: this.count, total: this.total };
  }

  product(id: unknown): Product | undefined {
    return this.catalog.find((product) => product.id === id);
  }

  /** Returns false, and adds nothing, when the product or a choice is missing or sold out. */
  add(id: unknown, choices: Record<string, unknown> = {}, amount: unknown = 1): boolean {
    const quantity = Number(amount);
    const taken = this.put(id, choices, quantity);
    this.log.adds.push({ id: String(id), quantity, taken });
    return taken;
  }

  private put(id: unknown, choices: Record<string, unknown>, quantity: number): boolean {
    const product = this.product(id);
    if (!product || product.soldOut === true || !Number.isInteger(quantity) || quantity < 1) return false;
    const chosen: string[] = [];
    for (const [option, values] of Object.entries(product.options)) {
      const value = String(choices[option] ?? "").trim();
      if (!value || (values.length > 0 && !values.includes(value)) || product.soldOut?.includes(value)) return false;
      chosen.push(value);
    }
    const variant = chosen.join(" / ");
    const line = this.lines.find((each) => each.id === id && each.variant === variant);
    const { name, price, extra } = product;
    if (line) line.quantity += quantity;
    else this.lines.push({ id: product.id, name, price, variant, quantity, extra });
    return true;
  }

  /** A quantity of zero removes the line. */
  setQuantity(index: unknown, amount: unknown): void {
    const line = this.lines[Number(index)];
    if (line && Number(amount) > 0) line.quantity = Number(amount);
    else if (line) this.lines.splice(Number(index), 1);
  }

  // Each of these logs its event and hands the reply on, so that a route stays one expression.

  checkout<Reply>(reply: Reply): Reply {
    this.log.checkoutsShown += 1;
    return reply;
  }

  dropAdd<Reply>(id: unknown, reply: Reply): Reply {
    this.log.adds.push({ id: String(id), quantity: 1, taken: false });
    return reply;
  }

  order<Reply>(reply: Reply): Reply {
    this.log.orders += 1;
    return reply;
  }

  answered<Reply>(question: string, reply: Reply): Reply {
    this.log.questionsAnswered.push(question);
    return reply;
  }

  sent<Reply>(form: string, reply: Reply): Reply {
    this.log.formsSent.push(form);
    return reply;
  }
}
