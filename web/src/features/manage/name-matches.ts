const plain = (text: string): string => text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();

/** Whether a name holds every typed word, whatever their order, case and accents. */
export function nameMatches(name: string, typed: string): boolean {
  return plain(typed)
    .split(/\s+/)
    .every((word) => plain(name).includes(word));
}
