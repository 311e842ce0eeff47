import { db } from "@/lib/service/database/client";

export interface WeeklyScan {
  site: string;
  url: string;
  nextScanAt: Date;
}

export function listWeeklyScans(userId: string): Promise<WeeklyScan[]> {
  return db().watch.findMany({ where: { userId }, select: { site: true, url: true, nextScanAt: true } });
}
