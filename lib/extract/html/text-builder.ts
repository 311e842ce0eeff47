/** Joins text nodes as a reader sees them: white space collapsed, and a line for each block. */
export class TextBuilder {
  length = 0;
  private readonly pieces: string[] = [];
  private tail = "\n";
  private gap: "" | " " | "\n" = "";
  private crossedTag = false;

  /** Notes that an element opened or closed. */
  boundary(isBlock: boolean): void {
    if (isBlock) this.gap = "\n";
    this.crossedTag = true;
  }

  /** Returns where the text starts, or null when it is only white space. */
  add(raw: string, raised: boolean): number | null {
    const text = raw.replace(/[ \t\r\n\f]+/g, " ");
    const piece = text.trim();
    if (/^\s/.test(text) && this.gap !== "\n") this.gap = " ";
    if (!piece) return null;
    const joint = this.jointBefore(piece, raised);
    const start = this.length + joint.length;
    this.pieces.push(joint, piece);
    this.length = start + piece.length;
    this.tail = (this.tail + joint + piece.slice(-12)).slice(-12);
    this.gap = /\s$/.test(text) ? " " : "";
    this.crossedTag = false;
    return start;
  }

  toString(): string {
    return this.pieces.join("");
  }

  private jointBefore(piece: string, raised: boolean): string {
    if (this.length === 0) return "";
    if (!this.crossedTag) return this.gap;
    const afterUnits = /\d$/.test(this.tail) && !/[.,]\d\d$/.test(this.tail);
    if (afterUnits && /^[.,]\d\d(?!\d)/.test(piece)) return "";
    // Cents in an element of their own, with no mark before them.
    const isCents = afterUnits && /^\d\d(?:\s?[^\d\s.,%]{1,3})?$/.test(piece);
    if (isCents && (raised || this.gap === "")) return /\.\d{3}$/.test(this.tail) ? "," : ".";
    // Numbers in two elements are two numbers, though a space may group thousands.
    const opensNumber = /^(?:[^\s\d.,/-]{1,3}\s?)?\d/.test(piece) && !(afterUnits && /^€\s?\d\d$/.test(piece));
    if (/\d$/.test(this.tail) && opensNumber) return "\n";
    if (this.gap) return this.gap;
    return /[\p{L}\d]$/u.test(this.tail) && /^[\p{Lu}\d]/u.test(piece) ? " " : "";
  }
}
