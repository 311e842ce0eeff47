import list from "./processors.json";

/** Changes whenever the list does, since a run's evidence names the version that decided. */
export const PROCESSOR_LIST_VERSION: string = list.version;

/** Hosted payment pages. A host covers its subdomains. */
export const PROCESSORS: readonly { name: string; hosts: readonly string[] }[] = list.processors;

export function processorFor(address: string | URL): { name: string; host: string } | null {
  const url = URL.parse(String(address));
  if (!url || !/^https?:$/.test(url.protocol)) return null;
  const found = PROCESSORS.find(({ hosts }) => hosts.some((host) => `.${url.hostname}`.endsWith(`.${host}`)));
  return found ? { name: found.name, host: url.hostname } : null;
}
