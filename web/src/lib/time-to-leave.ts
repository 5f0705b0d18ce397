/** Longer than a form takes to be answered by a server that has to start first. */
const LEAVING_MS = 10_000;

/**
 * Safari and Firefox fail a page's downloads as soon as a link or form leads away from it, and iOS
 * does not say that it is leaving. So a failure that nobody is waiting on is shown only after this.
 */
export const timeToLeave = (): Promise<void> =>
  new Promise((resolve) => setTimeout(resolve, LEAVING_MS));
