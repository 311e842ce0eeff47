import { settings } from "@/lib/service/settings";

export function orderUrl(orderId: string): string {
  return `${settings().APP_URL}/order/${orderId}`;
}
