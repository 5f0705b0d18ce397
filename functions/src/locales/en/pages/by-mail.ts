export const byMail = {} as const;
