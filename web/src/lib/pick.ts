/** One of the choices, always the same for the same seed, on a server and in a browser. */
export function pick<Choice>(choices: readonly Choice[], seed: string): Choice {
  // FNV-1a, then a final stir: seeds that differ in one character should look unrelated.
  let hash = 0x811c9dc5;
  for (const char of seed) hash = Math.imul(hash ^ char.charCodeAt(0), 0x01000193);
  hash = Math.imul(hash ^ (hash >>> 15), 0x85ebca6b) >>> 8;

  const choice = choices[hash % choices.length];
  if (choice === undefined) throw new RangeError('There is nothing to pick from.');
  return choice;
}
