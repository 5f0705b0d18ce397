export const clubShare = {} as const;
