const TIMEOUT_MS = 30_000;
const RETRIES = 3;
const LONGEST_PAUSE_S = 5;

function pauseAskedFor(response: Response): Promise<void> {
  const seconds = Math.min(Number(response.headers.get('Retry-After')) || 1, LONGEST_PAUSE_S);
  // Spread out, so that a crowd that was turned away together does not come back together.
  const milliseconds = seconds * 1000 * (1 + Math.random() / 2);
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

/** `fetch` with a time limit, asked again while the server is busy. */
export async function fetchPatiently(url: string, request: RequestInit = {}): Promise<Response> {
  for (let retries = 0; ; retries += 1) {
    const response = await fetch(url, { ...request, signal: AbortSignal.timeout(TIMEOUT_MS) });
    if (response.status !== 503 || retries === RETRIES) return response;
    await pauseAskedFor(response);
  }
}
