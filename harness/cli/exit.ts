/** Of these, the first that applies counts. */
export const EXIT = { badInput: 2, notGraded: 3, wrong: 1, ok: 0 } as const;
