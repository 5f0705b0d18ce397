/** The SDK goes on trying a Firestore that is down or out of quota for minutes. */
export async function withDeadline<Value>(
  work: Promise<Value>,
  milliseconds: number,
  failure: () => Error,
): Promise<Value> {
  let timer: NodeJS.Timeout | undefined;
  const tooSlow = new Promise<never>((_, reject) => {
    timer = setTimeout(() => reject(failure()), milliseconds);
  });
  return Promise.race([work, tooSlow]).finally(() => clearTimeout(timer));
}
