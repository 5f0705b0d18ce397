/** Whether typed text is an http(s) address, and so fit to be an image's source. */
export function isWebAddress(text: string): boolean {
  return /^https?:\/\/[^\s/]/i.test(text);
}
