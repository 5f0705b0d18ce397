export const finish = {} as const;
