/** Luma gives the event's own page in place of a meeting link, and that page is being left. */
export function isOldPage(link: string): boolean {
  return /^https:\/\/(www\.)?(lu\.ma|luma\.com)\//i.test(link);
}
