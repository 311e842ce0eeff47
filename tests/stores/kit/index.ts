export type { Cart, CartLine } from "./cart";
export type { LoggedLine, LoggedRequest, StoreLog } from "./log";
export * from "./markup";
export { plainPage, plainStore, signInWall } from "./plain-store";
export * from "./replies";
export { type RunningStore, startStore, withOverrides } from "./start-store";
export type * from "./types";
