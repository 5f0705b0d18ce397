/** The zones that Node and Chromium still list under a name that IANA has replaced. */
const RENAMED = new Map([
  ['Africa/Asmera', 'Africa/Asmara'],
  ['America/Buenos_Aires', 'America/Argentina/Buenos_Aires'],
  ['America/Catamarca', 'America/Argentina/Catamarca'],
  ['America/Coral_Harbour', 'America/Atikokan'],
  ['America/Cordoba', 'America/Argentina/Cordoba'],
  ['America/Godthab', 'America/Nuuk'],
  ['America/Indianapolis', 'America/Indiana/Indianapolis'],
  ['America/Jujuy', 'America/Argentina/Jujuy'],
  ['America/Louisville', 'America/Kentucky/Louisville'],
  ['America/Mendoza', 'America/Argentina/Mendoza'],
  ['Asia/Calcutta', 'Asia/Kolkata'],
  ['Asia/Katmandu', 'Asia/Kathmandu'],
  ['Asia/Rangoon', 'Asia/Yangon'],
  ['Asia/Saigon', 'Asia/Ho_Chi_Minh'],
  ['Atlantic/Faeroe', 'Atlantic/Faroe'],
  ['Europe/Kiev', 'Europe/Kyiv'],
  ['Pacific/Enderbury', 'Pacific/Kanton'],
  ['Pacific/Ponape', 'Pacific/Pohnpei'],
  ['Pacific/Truk', 'Pacific/Chuuk'],
]);

/** Europe/Kyiv for Europe/Kiev. A group may be stored under either. */
export function currentZoneName(zone: string): string {
  return RENAMED.get(zone) ?? zone;
}

export function formerZoneName(zone: string): string | undefined {
  return [...RENAMED].find(([, current]) => current === zone)?.[0];
}

/** The IANA zone of that name in its usual letter case, or null if there is none. */
export function canonicalTimeZone(name: string): string | null {
  // Newer runtimes take offsets such as +01:00 for zones, but an offset knows no clock changes.
  if (!/^[a-z]/i.test(name)) return null;
  try {
    const known = new Intl.DateTimeFormat('en-US', { timeZone: name }).resolvedOptions().timeZone;
    if (known.toLowerCase() === name.toLowerCase()) return known;
    // A name written properly is kept, so that sending back a stored one is no change.
    return /^[A-Z][a-z]+\/[A-Z][a-z]/.test(name) ? name : currentZoneName(known);
  } catch {
    return null;
  }
}
