/** The IANA zone of that name in its usual letter case, or null if there is none. */
export function canonicalTimeZone(name: string): string | null {
  // Newer runtimes take offsets such as +01:00 for zones, but an offset knows no clock changes.
  if (!/^[a-z]/i.test(name)) return null;
  try {
    const known = new Intl.DateTimeFormat('en-US', { timeZone: name }).resolvedOptions().timeZone;
    if (known.toLowerCase() === name.toLowerCase()) return known;
    // Some runtimes answer with a former name, such as Asia/Katmandu: keep one written properly.
    return /^[A-Z][a-z]+\/[A-Z][a-z]/.test(name) ? name : known;
  } catch {
    return null;
  }
}
