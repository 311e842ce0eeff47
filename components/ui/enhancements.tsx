"use client";

import { useEffect } from "react";
import { enhancePage } from "./enhance-page";

export function Enhancements(): null {
  useEffect(enhancePage, []);
  return null;
}
