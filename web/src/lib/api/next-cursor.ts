/** Where the next page of a list starts, if the reply's Link header names one. */
export function nextCursor(headers: Headers): string | undefined {
  const [, query] = /<[^>?]*\?([^>]*)>;\s*rel="next"/.exec(headers.get('Link') ?? '') ?? [];
  return new URLSearchParams(query).get('after') ?? undefined;
}
