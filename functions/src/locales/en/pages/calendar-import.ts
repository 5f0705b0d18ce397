export const calendarImport = {} as const;
