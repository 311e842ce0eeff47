/** A share link's token must travel with everything that its page loads. */
export function withShare(path: string, share: string | null): string {
  return share ? `${path}?${new URLSearchParams({ share })}` : path;
}
