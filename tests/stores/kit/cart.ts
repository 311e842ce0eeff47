import type { LoggedLine } from "./log";
import type { Product, Variant } from "./types";

export interface CartLine {
  product: Product;
  variant: Variant;
  quantity: number;
}

export class Cart {
  lines: CartLine[] = [];

  constructor(
    private readonly catalogue: () => Product[],
    private readonly onAdd: (line: LoggedLine) => void,
  ) {}

  get count(): number {
    return this.lines.reduce((sum, line) => sum + line.quantity, 0);
  }

  get total(): string {
    const cents = this.lines.reduce((sum, line) => sum + Math.round(+line.variant.price * 100) * line.quantity, 0);
    return (cents / 100).toFixed(2);
  }

  /** False for an unknown or sold-out variant, or a quantity below one. */
  add(variantId: string | null | undefined, quantity = 1): boolean {
    const product = this.catalogue().find(({ variants }) => variants.some(({ id }) => id === variantId));
    const variant = product?.variants.find(({ id }) => id === variantId);
    if (!product || !variant?.inStock || !Number.isInteger(quantity) || quantity < 1) return false;
    const line = this.lines.find((held) => held.variant.id === variant.id);
    if (line) line.quantity += quantity;
    else this.lines.push({ product, variant, quantity });
    this.onAdd({ product: product.slug, variant: variant.id, quantity });
    return true;
  }

  set(variantId: string | null, quantity: number): void {
    this.lines = this.lines
      .map((line) => (line.variant.id === variantId ? { ...line, quantity } : line))
      .filter((line) => line.quantity > 0);
  }

  clear(): void {
    this.lines = [];
  }
}
