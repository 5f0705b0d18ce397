import { QueryClient } from '@tanstack/react-query';

/** One for each browser tab, and one for each page that the server renders. */
export function createQueryClient(): QueryClient {
  // Without a signal a request fails and says so, and `send` does all the retrying that is safe.
  const failPlainly = { networkMode: 'always', retry: false } as const;
  return new QueryClient({
    defaultOptions: {
      mutations: failPlainly,
      queries: {
        ...failPlainly,
        // A reply lasts only while it is shown, so none is stale or outlives its member's session.
        gcTime: 0,
        refetchOnWindowFocus: false,
      },
    },
  });
}
