export const moveIn = {} as const;
