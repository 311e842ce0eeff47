import { dropProcessWide, processWide } from "@/lib/service/process-wide";
import { parseSettings, type Settings, type Variables } from "./parse";

/** This process's settings, read from the environment on first use. */
export function settings(): Settings {
  return processWide("settings", () => parseSettings(process.env));
}

/** Replaces this process's settings. */
export function loadSettings(variables: Variables): Settings {
  const loaded = parseSettings(variables);
  dropProcessWide("settings");
  return processWide("settings", () => loaded);
}
