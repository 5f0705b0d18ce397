/** A member asks for a place, answers questions, and learns the result. */
export const gettingIn = {} as const;
