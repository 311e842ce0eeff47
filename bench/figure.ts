/** One measured result of a benchmark. */
export interface Figure {
  measure: string;
  value: string;
  /** The bar that it is held to, in words, where it has one. */
  target?: string;
  met?: boolean;
}
