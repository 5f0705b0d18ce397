export const invitationMail = {} as const;
