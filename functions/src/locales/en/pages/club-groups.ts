/** What the screens about groups say of clubs. */
export const clubGroups = {} as const;
