export function orderPath(url: string, kind: "walk" | "deep" = "walk"): string {
  return `/order?${new URLSearchParams({ url, kind })}`;
}
