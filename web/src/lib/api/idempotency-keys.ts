/** Gives each payload a key of its own, so that sending it again after a failure makes no twin. */
export function idempotencyKeys(): (payload: unknown) => string {
  const keys = new Map<string, string>();
  return (payload) => {
    const text = JSON.stringify(payload);
    const key = keys.get(text) ?? crypto.randomUUID();
    keys.set(text, key);
    return key;
  };
}
