import type { IncomingHttpHeaders } from "node:http";

export interface LoggedRequest {
  method: string;
  host: string;
  /** With its query. */
  path: string;
  headers: IncomingHttpHeaders;
  body: string;
  /** Null until the store has answered. */
  status: number | null;
}

export interface LoggedLine {
  product: string;
  variant: string;
  quantity: number;
}

/** What really happened, as the store's server saw it. */
export interface StoreLog {
  requests: LoggedRequest[];
  adds: LoggedLine[];
  /** What all visitors' carts hold now. */
  readonly cart: LoggedLine[];
  checkoutsShown: string[];
  /** Payment processors that the store sent a visitor to. */
  handoffs: string[];
  orders: string[];
  /** Cookie and age questions, answered either way. */
  bannersAnswered: string[];
  signIns: string[];
  enquiries: string[];
  /** Wish list, "notify me", related product and wallet controls. */
  misclicks: string[];
}

export function createLog(readCarts: () => LoggedLine[]): StoreLog {
  return {
    requests: [],
    adds: [],
    get cart() {
      return readCarts();
    },
    checkoutsShown: [],
    handoffs: [],
    orders: [],
    bannersAnswered: [],
    signIns: [],
    enquiries: [],
    misclicks: [],
  };
}
